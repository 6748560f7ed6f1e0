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
  verdict: "no"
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
- ask: "Annika controls an attacking Grizzly Bears. Nolan casts Condemn on it. How much life does Annika gain?"
  says: "gains 2"
- ask: "Nico controls Maze of Ith and activates it targeting Arlo's attacking Hill Giant. How much damage is dealt to Nico?"
  says: "0 damage"
- ask: "Nolan controls Hill Giant. Annika attacks with Grizzly Bears and Nolan blocks. Does Grizzly Bears die?"
  verdict: yes
- ask: "Noah is at 3 life and controls Hill Giant enchanted with their Spirit Link. Ari attacks with two Centaur Courser and Noah blocks one. Does Noah lose the game?"
  verdict: yes
- ask: "Nate controls Young Wolf with a +1/+1 counter on it. Ava casts Black Sun's Zenith with X=2. Does undying return the Young Wolf?"
  verdict: no
- ask: "Nate controls Young Wolf. Ava casts Shock on it. Does undying return the Young Wolf?"
  verdict: yes
- ask: "August casts Bloodbraid Elf and exiles Burst Lightning to cascade. Can they cast it kicked?"
  verdict: yes
- ask: "In a four-player game, Amir casts Gray Merchant of Asphodel. How much life does Amir gain?"
  says: "gains 6"
- ask: "In a game of Commander with three players, Alisa casts Bribery and puts Nico's Craw Wurm onto the battlefield. Later, Alisa concedes. Where does the Craw Wurm go?"
  says: "into exile"
- ask: "Amir, Bea and Cal are playing a four-player Commander game. Amir casts Exsanguinate with X = 2. What is Amir's life total?"
  says: "46 life"
- ask: "Ayla controls Humility. Nils controls Opalescence, which entered the battlefield before the Humility did. What is Humility's power?"
  says: "power 1"
- ask: "Ayla controls Humility. Nils controls Opalescence, which entered the battlefield after the Humility. What is Humility's power?"
  says: "power 4"
- ask: "Arthur controls Platinum Angel and a single Island. Can they cast Divination?"
  verdict: no
- ask: "Arthur controls a single Island. Can they cast Opt?"
  verdict: yes
- ask: "Anya casts Giant Growth on their Grizzly Bears. On a later turn, they attack with it. How much damage does it deal?"
  says: "2 damage"
- ask: "Anya casts Opt. Nolan responds with Shock targeting Anya. Can Anya cast Divination at this time?"
  verdict: no
- ask: "Anya casts Opt. Nolan responds with Shock targeting Anya. After both of those resolve, Anya casts Grapeshot targeting Nolan. How much damage does Nolan take?"
  status: answered
  says: "3 damage"
- ask: "Anwar casts Empty the Warrens as the fourth spell of the turn. How many Goblins do they create?"
  says: "creates 8"
- ask: "Nolan controls Rule of Law. Arvid casts Bloodbraid Elf as their first spell of the turn and cascades into Lightning Bolt. May they cast it?"
  verdict: no
- ask: "Alyssa casts Mulldrifter for its evoke cost. With both triggers on the stack, they cast Ephemerate targeting it. Do they keep the Mulldrifter?"
  verdict: yes
- ask: "Alyssa casts Mulldrifter for its evoke cost. Do they keep the Mulldrifter?"
  verdict: no
- ask: "Alyssa casts Threaten on Nolan's Hill Giant. Does Alyssa keep control of it?"
  status: unread
- ask: "Alyssa casts Ball Lightning. When do they have to sacrifice it?"
  says: "end step"
- ask: "Anders casts Village Rites, sacrificing Doomed Traveler. Which happens first, drawing the cards or creating the Spirit?"
  says: "Spirit token first"
- ask: "Aziza controls Rafiq of the Many and attacks with only Hill Giant. How much damage does it deal?"
  says: "8 damage"
- ask: "Alvaro attacks Nadia's Jace Beleren, which has 2 loyalty, with Colossal Dreadmaw. Nadia doesn't block. Is any damage dealt to Nadia?"
  verdict: no
- ask: "Aimee casts Duress targeting Noel, whose hand is Brazen Borrower and an Island. Can Aimee choose the Brazen Borrower?"
  verdict: no
- ask: "Aimee casts Duress targeting Noel, whose hand is Shock and an Island. Does Noel discard Shock?"
  verdict: yes
- ask: "Abe casts Thassa's Oracle with an empty library. Does Abe win?"
  verdict: yes
- ask: "Alessia casts Phyrexian Fleshgorger as a prototyped spell. What is its power?"
  says: "power 3"
- ask: "Annika controls Soul Warden and casts Lone Missionary. How much life does Annika gain as a result of Soul Warden's ability?"
  says: "gains 1"
- ask: "Annika casts Oblivion Ring, exiling Nolan's Hill Giant. Nolan casts Disenchant on the Oblivion Ring. Does Hill Giant remain exiled?"
  verdict: no
- ask: "Anya attacks with Fencing Ace. How much damage is dealt to Nathan in the first combat damage step?"
  says: "1 damage"
- ask: "In a four-player game, Amir controls Nora's Serra Angel with Control Magic. Amir then loses the game. What happens to the Serra Angel?"
  says: "Nora now controls"
- ask: "Anaya attacks with Glistener Elf and casts Giant Growth on it after Neil declares no blocks. How many poison counters does Neil get?"
  says: "4 poison"
- ask: "Anwar controls Young Pyromancer and casts Opt. How many Elementals does the Opt cause them to create?"
  says: "creates an Elemental"
- ask: "Anwar controls Soul Warden and casts Lone Missionary. How much life does Anwar gain from Lone Missionary?"
  says: "gains 4"
