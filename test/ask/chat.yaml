# Names
- {ask: "opp has darksteel myr and i cast dismember on it, does it die or no?", verdict: "yes"}
- {ask: "with RIP out does my blood artist still trigger when a creature dies", verdict: "no"}
- {ask: "I have rhystic out and my opponent casts sol ring and doesn't pay. I draw a card right?", verdict: "yes"}
- {ask: "Do I get a treasure from tithe if they cast divination and dont pay?", verdict: "yes"}
- {ask: "they cyc rift my serra angel, where does it go", says: hand}
- {ask: "does ligthning bolt kill a serra angle", verdict: "no"}
- {ask: "I have sheoldred and my opp draws a card. do they lose life?", verdict: "yes"}
- {ask: "does shock kill krenko?", status: depends, says: "which card"}
- {ask: "I have Serra Angel and need help. Does it die?", status: unread, says: help}
- {ask: "I have Serra Angel and an advantage. Does it die?", status: unread, says: advantage}
# A spell's name as a verb
- {ask: "I bolt their llanowar elves and they giant growth it in response. does it survive?", verdict: "yes"}
- {ask: "my friend paths my Mulldrifter and I ephemerate it in response, does path fizzle?", verdict: "yes"}
- {ask: "my friend paths my Mulldrifter, does path fizzle?", verdict: "no"}
- {ask: "my Serra Angel gets Pathed. does it survive?", verdict: "no"}
- {ask: "my Serra Angel gets Pathed. does it die?", verdict: "no"}
- {ask: "I have platinum angel and i'm at 2 life, they bolt me. do I die?", verdict: "no"}
- {ask: "i'm at 2 life, they bolt me. do I die?", verdict: "yes"}
# Creatures by their size
- {ask: "my 2/2 first striker blocks their 3/2, does my guy die?", verdict: "no"}
- {ask: "I attack with a 3/3 and they block with a 2/2. does my guy die?", verdict: "no"}
- {ask: "I attack with a 3/3 and they block with a 2/2. does the blocker die?", verdict: "yes"}
- {ask: "I attack with Hill Giant and they block with Grizzly Bears. Does Hill Giant kill Grizzly Bears?", verdict: "yes"}
- {ask: "I swing with a 5/5 with trample and deathtouch, they block with a 4/4, how much goes through?", says: "4"}
# What is taken for granted
- {ask: "does wrath kill my Slippery Bogle?", verdict: "yes"}
- {ask: "They wrath. Do my creatures survive?", verdict: "no"}
- {ask: "Does Heroic Intervention save my creature from Doom Blade?", verdict: "yes"}
- {ask: "does Impact Tremors trigger off tokens?", verdict: "yes"}
- {ask: "A 2/2 double striker is unblocked. How much damage does it deal?", says: "4"}
- {ask: "Does my 2/2 die if they bolt it?", verdict: "yes"}
- {ask: "Does Soul Warden trigger? I have it out and they cast Grizzly Bears.", verdict: "yes"}
- {ask: "They bolt my Serra Angel, so it doesn't trigger, right?", status: unread}
- {ask: "Does Teysa Karlov make Blood Artist trigger twice?", verdict: "yes"}
- {ask: "If I destroy their Oblivion Ring does my creature come back?", status: unread}
- {ask: "I have a Blood Artist and my opponent Shocks my Llanowar Elves. Do I gain life?", verdict: "yes"}
- {ask: "Can Llanowar Elves tap for mana right away?", verdict: "no", cites: "302.6"}
- {ask: "I play Goblin Guide, can it attack immediately?", verdict: "yes"}
- {ask: "does hexproof stop diabolic edict", verdict: "no"}
- {ask: "Does Vampire Nighthawk gain me life when it blocks?", verdict: "yes"}
- {ask: "Does Swords to Plowshares trigger Blood Artist?", verdict: "no"}
- {ask: "does sacrificing a treasure trigger Mayhem Devil", verdict: "yes"}
- {ask: "opponent has Rest in Peace, can I flashback Lingering Souls?", verdict: "no"}
- {ask: "If I have Drannith Magistrate can my opponent cast their commander?", verdict: "no"}
# What players have
- {ask: "I have Laboratory Maniac and no cards in my library. I cast Opt. Do I win?", verdict: "yes"}
- {ask: "my creature has swiftfoot boots on, can i still target it with giant growth?", verdict: "yes"}
- {ask: "I block their 5/5 with my Typhoid Rats, do they both die?", verdict: "yes"}
- {ask: "I attack with Hellrider and two goblins, how much damage do the triggers deal?", says: "3"}
- {ask: "I have Zulaport Cutthroat and Blood Artist and they both die. how much life does my opponent lose?", says: "4"}
- {ask: "I put clamp on my llanowar elves. do I draw", verdict: "yes"}
# Words that are cards' names too
- {ask: "can my giant spider block their serra angel", verdict: "yes"}
- {ask: "I have a garden and Grizzly Bears. Does it die?", status: unread, says: garden}
# Paying and timing
- {ask: "my buddy has a 3/3 with ward 2 and I bolt it without paying, does it die?", verdict: "no"}
- {ask: "can i equip bonesplitter at instant speed", verdict: "no"}
- {ask: "If I Ephemerate my Siege Rhino does the ETB trigger again?", verdict: "yes"}
- {ask: "does Mulldrifter trigger with torpor orb out", verdict: "no"}
- {ask: "I've got Thalia, Guardian of Thraben. Opponent casts Pyroclasm. Does she die?", verdict: "yes"}
- {ask: "If I have Blood Artist and my opponent sacrifices a creature does it trigger?", verdict: "yes"}
- {ask: "I have Ajani's Pridemate and gain life twice, does it get two counters?", status: unread}
- {ask: "opponent has rhystic study and i cast 2 spells without paying, do they draw 2?", verdict: "yes"}
- {ask: "I have Aetherflux Reservoir and cast 3 spells. How much life do I gain?", says: "6"}
- {ask: "can conduit pylons be sacced to scavenger grounds", verdict: "yes"}
- {ask: "can i attack with awaken the woods tokens right away", status: unread}
- {ask: "which permanents survive urza's ruinous blast", status: unread}
- {ask: "does lifelink use the stack", status: reference}
