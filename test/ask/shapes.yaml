# Sentence shapes and ways to refer that judges use.
- ask: "Nolan controls Hill Giant and Savannah Lions, and Annika controls Grizzly Bears. Annika casts Pyroclasm. Which of Nolan's creatures die, if any?"
  says: "Savannah Lions dies."
- ask: "Nolan controls Hill Giant and Savannah Lions, and Annika controls Grizzly Bears. Annika casts Pyroclasm. How many of the creatures die?"
  says: "2. Grizzly"
- ask: "Annika casts Lightning Helix targeting Nolan. How much life, if any, does Annika gain?"
  says: "gains 3 life"
- ask: "Annika controls Ajani's Pridemate and attacks with two Child of Night. Neither is blocked. How many counters does the Pridemate get?"
  says: "gets 2"
- ask: "Annika controls Jace Beleren. Nolan controls Pithing Needle naming Jace Beleren. Can Annika activate any of Jace Beleren's abilities?"
  verdict: no
- ask: "Annika controls Young Pyromancer. They cast Shock targeting Nolan, followed by Opt. How many tokens do they create in total?"
  says: "creates 2"
- ask: "Nolan controls Grizzly Bears. Annika, who controls Soul Warden, casts Hill Giant. How much life does Annika gain?"
  says: "gains 1"
- ask: "Annika attacks with Grizzly Bears, which Nolan blocks with Hill Giant. Does Grizzly Bears survive combat?"
  verdict: no
- ask: "Annika controls Dark Confidant. In their upkeep, the card they reveal is Hill Giant. How much life do they lose?"
  says: "loses 4"
- ask: "In a multiplayer game, Annika casts Control Magic on Nolan's Serra Angel. After it resolves, Annika concedes. Who controls Serra Angel?"
  says: "Nolan controls"
- ask: "In a multiplayer game, Annika casts Bribery and puts Nolan's Craw Wurm onto the battlefield. Later, Annika leaves the game. Where does the Craw Wurm go?"
  says: "into exile"
- ask: "Nolan controls Slippery Bogle. Is it a legal target for Annika's Shock?"
  verdict: no
- ask: "Nolan controls Slippery Bogle and Hill Giant. Annika has Murder in their hand. What are the legal targets for Murder?"
  says: "Hill Giant, but not"
- ask: "Annika casts Shock targeting Grizzly Bears. Nolan responds by casting Blossoming Defense on it. Is it still a legal target for Shock?"
  status: unread
- ask: "Annika casts Twisted Image targeting their Horned Turtle. After it resolves, they equip it with Bonesplitter. What is the Horned Turtle's power and toughness?"
  says: "4/3"
- ask: "Annika attacks with Ornithopter, which is not blocked. They use ninjutsu to put Ninja of the Deep Hours onto the battlefield. How much damage is dealt to Nolan?"
  says: "2 damage"
- ask: "Ada casts Llanowar Elves. Later in the same turn, they want to cast Stoke the Flames. Can they tap the Llanowar Elves to help pay for it using convoke?"
  verdict: yes
- ask: "Aron activates Kiki-Jiki, Mirror Breaker targeting their Hill Giant, then casts Clone as a copy of the token. Does Clone have haste?"
  verdict: yes
- ask: "Annika casts Shock with Nolan's Grizzly Bears as its target. In response Nolan casts Unsummon on it. How does Shock resolve?"
  says: "does not resolve"
- ask: "Nolan controls Ornithopter. Can Annika target it with the second mode of Abrade?"
  verdict: yes
- ask: "Nolan controls Grizzly Bears. Can Annika target it with the second mode of Abrade?"
  verdict: no
- ask: "Annika controls Omniscience and casts Blaze without paying its mana cost, targeting Nolan. What is the value of X?"
  says: "X is 0"
- ask: "Annika casts Wrath of God and holds priority. They then cast Raise the Alarm. How many Soldiers do they control afterwards?"
  says: "0."
- ask: "Adela casts Electrolyze, assigning 1 damage each to Nico's Llanowar Elves and Grizzly Bears. Nico casts Unsummon on the Llanowar Elves in response. How much damage is dealt to the Grizzly Bears?"
  says: "1 damage is"
- ask: "Nelson controls a face-down Exalted Angel that they cast with morph. Can Nelson pay {2}{W}{W} to turn it face up?"
  verdict: yes
- ask: "Nolan controls Thalia, Guardian of Thraben. Can Annika pay {R} to cast Shock?"
  verdict: no
- ask: "Nia controls a Tarmogoyf, and the only cards in any graveyard are a Forest and a Grizzly Bears. Angus casts Lightning Bolt targeting the Tarmogoyf. Does it survive?"
  verdict: yes
- ask: "Nia controls a Tarmogoyf. All graveyards are empty. Angus casts Shock targeting the Tarmogoyf. Does it die?"
  verdict: yes
- ask: "Annika controls Grizzly Bears and doesn't control any other creatures. Nolan casts Diabolic Edict targeting Annika. Does Grizzly Bears die?"
  verdict: yes
- ask: "Annika is at 1 life and controls City of Brass. They would like to tap it for mana without losing the game. Can they?"
  verdict: no
- ask: "Annika attacks with Glistener Elf. What is Nolan's life total and poison count after damage?"
  says: "1 poison counter"
- ask: "Annika casts Opt. Nolan responds by casting Shock targeting Annika. Does Annika draw a card, and if so, how many?"
  says: "1"
