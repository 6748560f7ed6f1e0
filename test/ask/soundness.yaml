# A "no" has tried the story's other choices and moments.
- ask: Ari controls Amulet of Vigor and plays Transguild Promenade. Can they pay for the trigger with Transguild Promenade?
  verdict: yes
- ask: Ari plays Transguild Promenade. Can they pay for the trigger with Transguild Promenade?
  verdict: no
- ask: Ari evokes Mulldrifter. Can they sacrifice it to Viscera Seer after drawing the cards?
  verdict: yes
# With no means named, a plain spell is supplied.
- ask: Nico controls Detection Tower and activates it. Ari controls Slippery Bogle. Can Nico target Slippery Bogle?
  verdict: yes
- {ask: "Ari controls Slippery Bogle. Can Nico target Slippery Bogle?", verdict: no, says: hexproof}
- {ask: "Ari controls Darksteel Myr. Can Nico destroy Darksteel Myr?", verdict: no, says: indestructible}
- {ask: "Ari controls Slippery Bogle. Can Nico destroy Slippery Bogle?", status: unread}
- {ask: "Ari casts Shock targeting Nico. Can Nico counter Shock?", verdict: yes}
- ask: Ari controls Amulet of Vigor and Nico controls Root Maze. Ari plays a Swamp. Can they use it for mana this turn?
  verdict: yes
# Some parts are so, and some are not.
- ask: Ari casts Supreme Verdict. Nico casts Absorb targeting it. Will Absorb still resolve and gain Ari life?
  says: Nico gains 3 life
- ask: Ari controls Grizzly Bears and Darksteel Myr. Nico casts Wrath of God. Do Grizzly Bears and Darksteel Myr die?
  says: but not of Darksteel Myr
- ask: Ari controls Hill Giant and Darksteel Myr. Nico casts Pyroclasm. Do Hill Giant and Darksteel Myr die?
  verdict: no
- {ask: "Ari controls two Soul Warden. Ari casts Grizzly Bears. Does Ari gain 1 life?", says: gains 2 life}
# "Another" and "a" are not the card that is asked about.
- ask: Ari controls Grizzly Bears equipped with Bonesplitter. Ari equips Bonesplitter to another creature. What is the power of Grizzly Bears?
  says: power 2
- ask: Ari controls Viscera Seer. Ari sacrifices a different creature to Viscera Seer. Is Viscera Seer on the battlefield?
  verdict: yes
- ask: Ari controls Reaper of the Wilds. Nico casts Murder targeting a creature. Does Reaper of the Wilds trigger?
  verdict: yes
# A card that we made up has no ability to ask about.
- {ask: "Ari controls Panharmonicon and casts a creature. Does its ability trigger twice?", status: unread}
- {ask: "Ari casts Cloudshift on a creature. Does it trigger?", status: unread}
# The turn is whoever's the story needs, so nothing wears off unasked.
- {ask: "Ari casts Fog. Nico attacks with Grizzly Bears. Is damage dealt to Ari?", verdict: no}
- {ask: "Ari casts Giant Growth on their Grizzly Bears. Nico casts Pyroclasm. Does Grizzly Bears die?", verdict: no}
- ask: Ari casts Giant Growth on Grizzly Bears. On Nico's turn, Nico casts Shock on it. Does it die?
  verdict: yes
# Every word counts.
- {ask: "Ari casts a kicked Burst Lightning targeting Nico. How much damage is Nico dealt?", says: 4 damage}
- ask: Ari gains control of Nico's Young Wolf with Threaten, then sacrifices it to Viscera Seer. Under whose control does it return?
  says: Nico
- ask: Nico attacks with Grizzly Bears. Ari blocks with Wall of Wood. Is damage dealt to Ari?
  says: No damage is dealt to Ari
# What was told stays so while a way to do something is looked for.
- ask: Ari casts Stomp targeting Nico's Memnite. In response, Nico sacrifices Memnite to Viscera Seer. Can Ari cast Bonecrusher Giant from exile later?
  verdict: no
- ask: Ari casts Threaten on Nico's Hill Giant. Ari casts Shock. Is Hill Giant dealt damage?
  status: depends
- ask: Nico casts Duress and makes Ari discard Think Twice. Can Ari cast Think Twice from their hand afterwards?
  status: unread
# A "no" has tried the player's other cards.
- {ask: "Ari casts Grizzly Bears and controls Lightning Greaves. Can Grizzly Bears attack this turn?", says: after activating}
- {ask: "Ari controls Grizzly Bears enchanted with Pacifism and has Naturalize in hand. Can Grizzly Bears attack?", says: after casting}
- {ask: "Ari casts Grizzly Bears and controls Bonesplitter. Can Grizzly Bears attack this turn?", verdict: no}
# A "no" does not come of what we could not see, or did not play.
- {ask: "Ari casts Pact of Negation targeting Nico's Shock. Does Ari lose the game?", status: unread}
- {ask: "Ari casts Act of Treason on Nico's Grizzly Bears. Does Nico get it back?", status: unread}
- {ask: "Ari casts Wrath of God. Does Ari's Blood Artist trigger for Nico's creatures?", status: unread}
- {ask: "Ari casts Divination. Does Ari draw one card?", says: draws 2 cards}
- {ask: "Ari casts Divination. Does Ari draw two cards?", verdict: yes}
- {ask: "Ari casts Shock on Nico's Hill Giant. Does it have damage on it at the end step?", verdict: yes}
- {ask: "Ari attacks with Grizzly Bears. Is it attacking during the end of combat step?", verdict: yes}
- {ask: "Ari has no cards in hand and controls Wild Mongrel. Can Ari activate it?", verdict: no}
- {ask: "Ari controls Wild Mongrel. Can Ari activate it?", verdict: yes}
- {ask: "Ari casts Zhur-Taa Goblin with a +1/+1 counter. Can it attack this turn?", status: unread}
- ask: Ari controls Blood Artist and casts Wrath of God. Nico controls some creatures. How many times does it trigger?
  status: depends
- {ask: "Ari casts Grapeshot targeting Nico after casting two Opts. How much damage does Grapeshot deal?", status: unread}
- ask: Ari controls Kor Firewalker and casts Impractical Joke. Nico casts Pyroclasm. Does Kor Firewalker die?
  status: unread
- {ask: "Nico controls Void Winnower. Can Ari target it?", status: unread}
- ask: Ari controls Doomed Traveler. Nico casts Diabolic Edict targeting Ari. Ari sacrifices a creature. Does Ari get a Spirit token?
  verdict: yes
- {ask: "Noor controls Voice of All. Can Ada cast Shock targeting it?", status: unread, says: "what was chosen"}
- {ask: "Noor controls Voice of All naming red. Can Ada cast Shock targeting it?", verdict: "no"}
- {ask: "Noor controls Meddling Mage. Can Ada cast Shock?", status: unread, says: "what was chosen"}
- {ask: "Noor controls Meddling Mage naming Opt. Can Ada cast Shock?", verdict: "yes"}
- {ask: "Ada controls Adaptive Automaton and Llanowar Elves. What is Llanowar Elves's power?", status: unread}
- {ask: "Ada controls two Islands. Can they cast Divination?", status: depends, says: "mana"}
- {ask: "Ada controls three Islands. Can they cast Divination?", verdict: "yes"}
- {ask: "Noor controls Hill Giant. Ada casts Domineering Will to gain control of Hill Giant. Who controls Hill Giant?", says: "Ada controls"}
- {ask: "Ada controls Llanowar Elves enchanted by Noor's Glistening Oil. When Llanowar Elves dies in Ada's upkeep, does Glistening Oil trigger?", status: unread}
- {ask: "can i cast snapcaster mage on their turn", verdict: "yes"}
- {ask: "they have leyline of sanctity, are they safe from my siege rhino", verdict: "no"}
- {ask: "can pyroblast target a white creature to trigger my prowess", status: unread}
- {ask: "do i get the card from ichor wellspring if my opp destroys it", verdict: "yes"}
- {ask: "I Bolt their 5/5 creature. Does it die?", verdict: "no", cites: 704.5g}
- {ask: "I Bolt their 2/4 creature. Does it die?", verdict: "no", says: "3 damage"}
- {ask: "I Lightning Bolt their 4/4. Does it die?", verdict: "no", first: 704.5g}
- {ask: "I Bolt their 3/3 creature. Does it die?", verdict: "yes"}
- {ask: "Do the copies of Empty the Warrens trigger Young Pyromancer?", status: unread}
- {ask: "I have Young Pyromancer and cast Opt, then Grapeshot. Do the storm copies of Grapeshot trigger Young Pyromancer?", verdict: "no", cites: "707.10"}
- {ask: "Ada controls Guttersnipe and casts Shock. Ada casts Twincast targeting it. Does the copy of Shock trigger Guttersnipe?", verdict: "no", cites: "707.10"}
- {ask: "Can I Duress somebody who has Leyline of Sanctity?", verdict: "no"}
- {ask: "Can I cast Lava Spike targeting a player who controls Ivory Mask?", verdict: "no"}
- {ask: "Can I Duress an opponent who controls Glorious Anthem?", verdict: "yes", lacks: "you control"}
- {ask: "Can Ada cast Duress targeting Noor, who controls Ivory Mask?", verdict: "no"}
- {ask: "Ada activates Mind Stone's second ability. Can Noor cast Smelt in response?", status: unread, says: "has left the battlefield"}
- {ask: "Ada activates Icy Manipulator targeting Noor's Hill Giant. Can Noor cast Smelt in response?", verdict: "yes"}
- {ask: "Ada controls History of Benalia with one lore counter. They proliferate. How many lore counters does it have?", status: depends, says: "2 lore counters"}
- {ask: "Ada controls History of Benalia with one lore counter and casts Opt. How many lore counters does it have?", says: "1 lore counter"}
- {ask: "if i put Emrakul, the Aeons Torn in with Sneak Attack do i get the extra turn", verdict: "no", says: "When you cast", lacks: "target"}
- {ask: "Can I name Flooded Strand with Pithing Needle to stop them fetching?", status: unread}
- {ask: "They have Icy Manipulator. Can I cast Null Rod to stop them activating Icy Manipulator?", verdict: "yes", says: "Null Rod"}
- {ask: "They have Icy Manipulator. Can I cast Sol Ring to stop them activating Icy Manipulator?", status: unread}
- {ask: "can Clone copy a creature with hexproof", verdict: "yes", lacks: "hexproof's hexproof"}
- {ask: "Autumn animates Mutavault and attacks with it. Nayeli then Shocks it. Does it die?", verdict: "yes"}
- {ask: "Can I name Flooded Strand with Pithing Needle?", verdict: "yes", first: "201.4"}

# A zone is no card of that name, "put in" is not "find", and what stays a land is no nonland permanent
- ask: "i have no library and i control Jace, Wielder of Mysteries. i cast Opt. do i win?"
  verdict: "yes"
- ask: "can Stoneforge Mystic put in Kaldra Compleat the turn I play her"
  verdict: "no"
- ask: "Can Anguished Unmaking hit Mutavault?"
  verdict: "no"

# Several tokens enter as several, and what a delayed ability returns has survived
- ask: "soul warden and ajanis pridemate out, 3 tokens enter at once. how many counters on pridemate"
  says: "has 3 +1/+1 counters"
- ask: "Someone cast blasphemous act and I responded with eerie interlude on all my nontoken guys. They all survive right?"
  verdict: "yes"
- ask: "they cast wrath of god and i respond with eerie interlude on my 1/1 token. does it survive"
  verdict: "no"

# A token's name is no short name of a card
- ask: "Koma cosmos serpent makes a coil on my opponents upkeeps too??"
  status: unread
- ask: "Koma cosmos serpent makes a token on my opponents upkeeps too??"
  verdict: "yes"

# Copies that were never made, and copies that "go off"
- ask: "they countered the original grapeshot, do the storm copies still go off"
  status: unread
- ask: "they countered the original grapeshot, do the storm copies still resolve"
  status: unread
- ask: "i cast opt and then grapeshot. they counter grapeshot. do the storm copies still go off"
  status: unread

# A summary does not promise an extra turn that is skipped
- ask: "what happens if i cast time warp on myself while an opponent has trouble in pairs"
  status: unread
- ask: "what happens if i cast time stretch on myself"
  says: "2 extra turns"

# A spell for attackers needs an attack
- ask: "what happens to tokens when they get hit by aetherize"
  status: unread
- ask: "i attack with a 1/1 token and they cast aetherize. what happens to the token"
  says: "ceases to exist"

# It is the triggers that are counted, and not the cards
- ask: "how many bowmasters triggers off an opponents brainstorm"
  says: "3 times"
- ask: "how many bowmasters triggers do i get off an opponents brainstorm"
  says: "3 times"

# The reason is that of the zone where the story leaves the card
- ask: "ragavan exiled a land, can i play it"
  verdict: "no"
  says: "while it is in exile"

# What has phased out comes back by phasing in
- ask: "Alys controls a 1/1 Soldier token and casts Slip Out the Back on it. Does the token come back during her next untap step?"
  verdict: "yes"
  says: "phases in"

# "A creature" that is about to be dealt damage is not the one that was named
- ask: "Ada controls Hill Giant and casts Flametongue Kavu. Before Flametongue Kavu deals 4 damage to a creature, Noor casts Unsummon targeting Hill Giant. Does Flametongue Kavu deal damage?"
  verdict: "yes"
- {ask: "Arlo controls Sigil Captain and casts Raise the Alarm. With the triggers on the stack, they give one Soldier +3/+3. Does that Soldier get counters?", status: unread}
- {ask: "Ann controls Grizzly Bears and Hill Giant. Ned casts Shock on one of them. Does it die?", status: unread}
- {ask: "Ann attacks with Grizzly Bears and Hill Giant. Ned blocks one of them with Wall of Wood. How much damage does Ned take?", status: unread}
- {ask: "Ned has at least 3 life. Ann casts Lightning Bolt targeting Ned. Does Ned lose the game?", status: unread}
- {ask: "Ann controls Ajani's Pridemate. Ann drains Ned for 2. Does Ajani's Pridemate trigger?", status: unread}
- {ask: "I have Ajani's Pridemate and drain my opponent for 2. Does it get a counter?", status: unread}
# A second question, or an earlier part of the story, is not dropped
- {ask: "Ned controls Bruvac the Grandiloquent. Ann has 9 cards in their library and would like to dredge Stinkweed Imp. Can they, and how many cards are milled?", says: "mills 9 cards"}
- {ask: "Ann casts Assassin's Trophy on Ned's Sol Ring, and then Ned casts Path to Exile on Ann's Hill Giant. Who gets to search?", says: "Ned and Ann search"}
- {ask: "Ned controls Opposition Agent. Ann sacrifices Polluted Delta. Who picks the land, and where does it go?", status: unread}
- {ask: "Ann activates Polluted Delta. Where does the land go?", status: unread}
- {ask: "Does Beast Whisperer draw off himself", status: unread}
# Our own guess or stand-in does not decide the answer
- {ask: "Bruvac out and I Glimpse the Unthinkable someone, how many", status: unread}
- {ask: "I have Bruvac out and I Glimpse the Unthinkable someone, how many", says: "20"}
- {ask: "does my Orcish Bowmasters trigger when I cast Brainstorm", verdict: "no"}
- {ask: "Orcish Bowmasters vs Brainstorm how many triggers", says: "3 times"}
- {ask: "does Dress Down kill Death's Shadow", status: unread}
- {ask: "does Elesh Norn, Grand Cenobite kill Llanowar Elves", verdict: "yes"}
- {ask: "Hullbreaker Horror can bounce my own spell on the stack?", status: unread}
- {ask: "Goblin Bombardment, can I sac the same guy to it and to Skirk Prospector at once", status: unread}
# A word is not taken for what it is not
- {ask: "traverse the outlands with a 7/7 and a 3/3, lands?", status: unread}
- {ask: "Darksteel Forge protects itself?", status: unread}
- {ask: "Fierce Guardianship is free if I control someone ELSE's commander?", status: unread}
- {ask: "infectious inquiry gives me a poison counter too?", status: unread}
- {ask: "Dragon's Rage Channeler with delirium, stats?", status: unread}
- {ask: "Kenrith Returned King can reanimate from an opponents graveyard?", status: unread}
- {ask: "Luminous Broodmoth and my Llanowar Elves dies. what happens", says: "Llanowar Elves is put into your graveyard; it is put onto the battlefield"}
- {ask: "Reveillark needs to die for the trigger?", status: unread}
# A spell's target is not that of a trigger which comes of it
- {ask: "Ada controls Inferno Titan and casts Cloudshift on it. What happens?", says: "deals 3 damage to the opponent"}
# "Just" and "newly" tell that a creature is new
- {ask: "Ada has Grizzly Bears, just cast. Can Grizzly Bears attack?", verdict: "no", cites: "302.6"}
- {ask: "Ada has Grizzly Bears (just cast). Can it attack?", verdict: "no", cites: "302.6"}
- {ask: "Can Ada attack with the newly cast Grizzly Bears?", verdict: "no", cites: "302.6"}
- {ask: "I have a Hill Giant, just cast Giant Growth on it. how big is it", says: "6/6"}
