# What a card's text requires for a told deed is supplied.
- {ask: "Ada casts Snuff Out for its alternative cost, targeting Noor's Hill Giant. What is Ada's life total?", says: "16"}
- {ask: "Ada's Land Tax triggers. In response, Noor casts Disenchant targeting it. Does Ada search their library?", verdict: "yes"}
- {ask: "Ada's Felidar Sovereign triggers. In response, Noor casts Shock targeting Ada. Does Ada win the game?", status: depends, says: "life total"}
- {ask: "Ada's Resplendent Angel triggers. In response, Noor casts Murder targeting it. Does Ada create a token?", verdict: "yes"}
- {ask: "Ada is at 12 life. Ada's Felidar Sovereign triggers. Does Ada win the game?", status: unread}
- {ask: "Ada activates the last ability of Library of Alexandria. How many cards does Ada have in hand?", says: "8"}
# An ability or a choice that is not told is played each way.
- {ask: "Ada activates the +1 ability of Chandra, Torch of Defiance. How much loyalty does it have?", says: "5"}
- {ask: "Ada activates the +1 ability of Chandra, Torch of Defiance. Does Ada add mana?", status: unread}
- {ask: "Ada controls Adaptive Automaton. Noor casts Shock targeting it. Does it die?", verdict: "yes"}
- {ask: "Ada controls Adaptive Automaton and Llanowar Elves. Noor casts Gut Shot targeting Llanowar Elves. Does it die?", status: unread}
- {ask: "Ada controls Meddling Mage. Can Noor cast Shock?", status: unread}
# Where cards are, and when.
- {ask: "Ada casts Opt. Then Ada casts Divination, drawing Shock. Where is Shock?", says: "hand"}
- {ask: "Noor controls Urborg, Tomb of Yawgmoth. Noor attacks with Bog Wraith. Can Ada block it with Hill Giant?", verdict: "no"}
- {ask: "Noor attacks with Bog Wraith. Can Ada block it with Hill Giant?", verdict: "yes"}
- {ask: "Can Ada exile Opt to cast Misdirection?", verdict: "yes"}
- {ask: "Ada controls Meekstone and Hill Giant. Does Hill Giant untap during Ada's untap step?", verdict: "no"}
- {ask: "Ada controls Meekstone and Grizzly Bears. Does Grizzly Bears untap during Ada's untap step?", verdict: "yes"}
- {ask: "Noor controls Propaganda. Ada pays {2} to attack Noor. Does Ada's Hero of Bladehold trigger?", verdict: "yes"}
- {ask: "Ada casts Lightning Bolt. Can Ada target Noor's Kor Firewalker with the spell?", verdict: "no", cites: "702.16b"}
- {ask: "Ada controls Wild Beastmaster with two +1/+1 counters on it and attacks with it. What is X for its triggered ability?", says: "3"}
# What is settled too soon, or otherwise.
- {ask: "Ada casts Rampant Growth finding Forest. Can Ada have the Forest enter under Noor's control?", verdict: "no", cites: "110.2a"}
- {ask: "Ada casts Show and Tell. Ada puts Hill Giant onto the battlefield and Noor puts Pacifism onto the battlefield enchanting Hill Giant. What happens?", status: impossible, cites: "303.4f"}
- {ask: "Ada's Carrion Thrash dies. Can its ability return Carrion Thrash?", verdict: "no"}
# A size, a level or a price that is told has its cause supplied.
- {ask: "Ada controls Werebear, which is a 4/4. Noor casts Rest in Peace. What is its power?", says: "power 1"}
- {ask: "Ada controls a Tarmogoyf that is a 3/4. Noor casts Rest in Peace. What is its toughness?", says: "toughness 1"}
- {ask: "Ada controls a Tarmogoyf that is a 2/3. Noor casts Lightning Bolt targeting it. Does it die?", status: unread}
- {ask: "Ada controls Kargan Dragonlord at level 4. What is its power?", says: "power 4"}
- {ask: "Ada casts Tombstalker for {B}{B}. What is its mana value?", says: "8"}
- {ask: "Ada casts Myr Enforcer for {2}. Noor casts Shatterstorm. Is Myr Enforcer destroyed?", verdict: "yes"}
- {ask: "Ada activates Aether Vial and puts Hill Giant onto the battlefield. Does Noor's Soul Warden trigger?", verdict: "yes"}
- {ask: "Ada casts Irresistible Prey targeting their Hill Giant. Noor controls two Grizzly Bears. How many creatures does Noor have to block with?", says: "1 creature"}
- {ask: "Ada casts Clone copying their Smuggler's Copter, which is currently a 3/3. What is Clone's power?", says: "no power"}
- {ask: "Ada has threshold and casts Cabal Ritual. How much mana do they add?", says: "5"}
- {ask: "Ada has delirium and casts Unholy Heat targeting Noor's Craw Wurm. Does it die?", verdict: "yes"}
- {ask: "Ada has four Forests in their graveyard. Does Ada have threshold?", verdict: "no"}
- {ask: "Ada casts Replenish returning Pacifism. Can it enchant Noor's Gladecover Scout?", verdict: "yes"}
- {ask: "Ada controls Lurrus of the Dream-Den. Can they cast Hangarback Walker from their graveyard with X = 2?", verdict: "no"}
- {ask: "Ada controls Lurrus of the Dream-Den and casts Hangarback Walker from their graveyard. What is the largest X they can choose?", says: "from 0 to 1"}
- {ask: "Ada controls Lurrus of the Dream-Den. Can they cast Hangarback Walker from their graveyard?", verdict: "yes"}
- {ask: "Ada casts Snapcaster Mage targeting Fireblast. Can they cast Fireblast by sacrificing two Mountains?", verdict: "no", cites: "118.9a"}
- {ask: "Ada casts Tome Scour on Noor, milling Narcomoeba. Does Narcomoeba trigger?", verdict: "yes"}
