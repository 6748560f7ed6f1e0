# The answer first and then why, in the asker's terms.
- ask: I have Blood Artist and Grizzly Bears, my opponent has Rest in Peace and casts Murder on the Bears. Does Blood Artist trigger?
  answer: No. Rest in Peace exiles Grizzly Bears instead, so it never dies.
  first: "700.4"
  assumes: [Each player has the mana that they need.]
  writes: "{triggered: Blood Artist, count: 0}"
- {ask: "I have Soul Warden and cast Raise the Alarm. How much life do I gain?", says: ["2. You gain 2 life", "twice"], lacks: Player}
- {ask: "I control Torpor Orb and cast Mulldrifter. What happens?", says: ["does not trigger", "Torpor Orb keeps it"], lacks: "“"}
- {ask: "Ada controls Anointed Procession and casts Raise the Alarm. How many tokens does Ada get?", says: ["4. Ada creates 4 Soldier tokens"]}
- {ask: "I have a creature and my opponent casts Wrath of God. What happens?", says: "The creature is destroyed", lacks: [Plain, graveyard]}
- {ask: "Ada casts Divination. What happens?", answer: "Ada draws 2 cards."}
- {ask: "Noor controls a face-down Exalted Angel. Ada casts Shock targeting it. What happens?", says: "the face-down Exalted Angel"}
- {ask: "Ada controls Ajani's Pridemate and attacks with two Vampire Nighthawks. How many times does Ajani's Pridemate trigger?", says: "Twice. ", cites: "603.2c"}
- ask: I control Furnace of Rath and Torbran, Thane of Red Fell and cast Shock targeting my opponent. How much damage is dealt?
  status: depends
  says: ["It depends on your opponent's choice", "If your opponent chooses Furnace of Rath, 6 damage"]
  first: "616.1"

# What happens: the results in order, what did not happen, and nothing that rests on cards that were not named.
- {ask: "Ada controls Blood Moon and plays Selesnya Guildgate. What happens?", says: "Selesnya Guildgate enters untapped", first: "614.12"}
- {ask: "Ada controls Chalice of the Void with one charge counter. Noor casts Opt. What happens?", says: "Opt is countered"}
- {ask: "Ada casts Thoughtseize targeting Noor. What happens?", says: ["Ada loses 2 life", "the rest depends"], lacks: "discards nothing"}
- {ask: "Ada casts Fact or Fiction. What happens?", status: unread, says: "does not name"}
- {ask: "Ada unearths Hellspark Elemental. What happens to it?", says: "end step"}

# The deciding reason, by kind.
- {ask: "Ada casts Overrun, then casts Grizzly Bears. What is the power of Grizzly Bears?", says: "came later", first: "611.2c"}
- {ask: "Ada controls Grizzly Bears and casts Overrun. What is the power of Grizzly Bears?", says: "power 5", lacks: "came later"}
- {ask: "Ada controls Grizzly Bears with a +1/+1 counter and casts Clone copying it. What are Clone's power and toughness?", says: "Clone is 2/2", first: "707.2"}
- {ask: "Noor controls Meddling Mage naming Fire. Can Ada cast Ice?", verdict: "yes", cites: "709.3a"}
- {ask: "Ada casts Bump in the Night targeting Noor. How much damage is dealt to Noor?", says: "loss of life is not damage", first: "120.3"}
- {ask: "Ada controls Vedalken Orrery. Can they cast Grizzly Bears during their upkeep?", verdict: "yes", says: "Vedalken Orrery"}
- {ask: "Noor controls Rest in Peace. Ada casts Disenchant targeting it. Where does Disenchant go?", says: "last step", first: "608.2n"}
- {ask: "Noor controls Blind Obedience. Ada controls March of the Machines and casts Mind Stone. Does it enter tapped?", verdict: "yes", first: "614.12"}
- {ask: "Ada casts Lightning Bolt targeting Noor's Grizzly Bears. What happens?", writes: "{cast: Lightning Bolt, by: Ada", lacks: "lethal"}
- {ask: "Ada controls Underworld Breach and has Mulldrifter in their graveyard. Can they evoke it?", verdict: "no", first: "118.9a"}
- {ask: "Ada controls Thalia, Guardian of Thraben and Chalice of the Void with one charge counter. Noor casts Opt. Does Chalice of the Void trigger?", verdict: "yes", first: "202.3"}
- {ask: "Ada controls three Mons's Goblin Raiders. They cast Goblin War Strike. How much damage can they deal to Noor?", says: "3 damage"}
- {ask: "Ada controls Grizzly Bears. Ada casts Smuggler's Copter and taps Grizzly Bears to crew it. What are its power and toughness?", says: "Smuggler's Copter is 3/3"}
- ask: Ada controls Soul Warden, Muldrotha, the Gravetide and Phyrexian Altar, and has Llanowar Elves in their graveyard. Can they sacrifice Muldrotha to Phyrexian Altar to pay for Llanowar Elves?
  verdict: "yes"
  first: "601.2g"
- {ask: "Ada attacks with Colossal Dreadmaw. Noor blocks with Blightbeetle. What is the most damage that can be dealt to Noor?", first: "702.19b", says: "takes no account"}
- {ask: "Ada attacks with Colossal Dreadmaw. Noor blocks with Grizzly Bears. What is the most damage that can be dealt to Noor?", lacks: "takes no account"}
- {ask: "Ada mutates Gemrazer on top of Grizzly Bears. What are the characteristics of the resulting permanent?", cites: "730.2a"}

# The reason is one that the asked thing depends on.
- {ask: "Ada attacks with Hill Giant. Noor casts Ray of Command targeting it. Is it still attacking?", verdict: "no", says: "its controller has changed", first: "506.4"}
- {ask: "Noor controls Rule of Law. Ada casts Stomp targeting Noor. Does Noor lose life?", verdict: "yes", lacks: Adventure}
- {ask: "Ada casts Shock targeting Noor's Grizzly Bears. In response, Noor casts Cloudshift targeting it. Does Grizzly Bears die?", verdict: "no", says: "does not resolve", first: "608.2b"}
- {ask: "Ada controls Ajani's Pridemate and attacks with Vampire Nighthawk. Noor blocks with Storm Crow. How much life does Ada gain?", lacks: layer}
- {ask: "Ada controls Panharmonicon and casts Mulldrifter. How many cards does Ada draw?", says: "Panharmonicon makes", first: "603.2d"}
- {ask: "Noor controls Gaddock Teeg. Can Ada cast Wrath of God?", verdict: "no", says: "mana value 4 or greater"}
- {ask: "Ada controls Soul Warden. Noor controls Young Pyromancer and casts Sudden Shock targeting Ada. Does Young Pyromancer trigger?", verdict: "yes", first: "702.61b"}
- {ask: "Ada controls Young Pyromancer and casts Opt. Noor counters it with Cancel. Does Ada get a token?", verdict: "yes", lacks: "does not trigger"}
- {ask: "Ada casts Pernicious Deed and activates it with X = 0. Noor controls Ornithopter. Is Ornithopter destroyed?", verdict: "yes", says: "mana value 0", first: "202.3"}
- {ask: "Noor controls Solemnity. Ada suspends Ancestral Vision. Does it get time counters?", verdict: "yes", lacks: "means only"}
- {ask: "Noor controls Solemnity. Ada suspends Errant Ephemeron. Does it get time counters?", verdict: "yes", first: "109.2"}
- {ask: "Ada casts Pyromatics targeting Noor, replicating it twice. How many times does Ada cast a spell?", says: Once}
- {ask: "What are Ada's legal choices for X when casting Mind Grind with Dream Halls?", says: "None", first: "107.3b"}
- {ask: "On Noor's last turn, they cast The One Ring. On Ada's turn, they attack with Hill Giant. Does Noor lose life?", verdict: "no", says: prevents}
- {ask: "Noor controls Hill Giant. Ada casts Otherworldly Journey targeting it. What happens if nobody responds?", says: "end step"}
- {ask: "Ada controls Smuggler's Copter and casts Grizzly Bears. Can she crew the Copter with the Bears?", verdict: "yes", first: "302.6"}
- {ask: "Noor controls Rule of Law. Ada casts Shock. Can she then play a Forest?", verdict: "yes", first: "305.1"}
- {ask: "Ada activates the first ability of Deathrite Shaman. Can Noor counter it with Stifle?", verdict: "yes", first: "605.1a"}
- {ask: "Noor casts Carnage Tyrant. Can Ada cast Counterspell targeting it?", verdict: "yes", first: "609.3"}
- {ask: "Ada casts Orb of Dreams. Does it enter tapped?", verdict: "no", first: "614.12"}
- {ask: "Ada controls Grizzly Bears and casts Shriekmaw. What happens to the Bears?", says: "destroyed"}
- {ask: "Noor controls one creature, Hill Giant. Ada casts Innocent Blood. Does Noor sacrifice the Giant?", verdict: "yes"}
- {ask: "Ada controls Essence Warden and activates Mishra's Factory to make it a creature. Does the Warden trigger?", verdict: "no", first: "603.6a"}
- {ask: "Noor controls Phantasmal Bear. Ada casts Holy Strength on it. Does the Bear trigger?", verdict: "yes", first: "303.4a"}
- {ask: "Noor is at 3 life and controls Eidolon of the Great Revel. Ada is at 2 life and casts Lightning Bolt targeting Noor. Who wins?", first: "405.5"}
- {ask: "Ada casts Porcelain Legionnaire. What color is it?", says: white, first: "202.2d"}
- {ask: "Noor controls Liliana's Caress. Ada discards Basking Rootwalla to Wild Mongrel. Does the Caress trigger?", verdict: "yes", says: "put into exile"}
- {ask: "Ada uses Vedalken Orrery to cast Earthquake with X equal to 4. How much damage is dealt to Noor?", says: "4 damage"}
- {ask: "Ada casts Rampant Growth. Can she search for a Forest even though she already controls Forest?", verdict: "yes"}
