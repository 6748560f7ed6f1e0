# What a judge leaves unsaid, or says in passing: where a card is, what causes a change, and how large a library is.
- ask: Ada overloads Vandalblast. Is Noor's Sol Ring put into the graveyard?
  verdict: yes
- ask: Ada casts Evacuation. Is Noor's Hill Giant returned to hand?
  verdict: yes
- ask: Ada controls Glorious Anthem and a 1/1 Soldier token with 1 damage marked on it. Noor destroys the Anthem. Does the token survive?
  verdict: no
- ask: Ada's Grizzly Bears gets -2/-2. Does it die?
  verdict: yes
- ask: Ada's Serra Angel has 3 damage on it. Noor gives it -1/-1 until end of turn. Is it destroyed?
  verdict: yes
- ask: Ada casts Divination. How many cards will they have drawn?
  says: 2. Ada draws 2 cards
- ask: Noor controls Chalice of the Void with one counter. Ada casts Walking Ballista for X=0. Does Chalice trigger?
  verdict: no
- ask: Noor controls Ghostly Prison. Ada attacks Noor's Jace Beleren with two creatures. How much does Ada have to pay?
  says: No effect puts a cost on attacking
- ask: Noor casts Doom Blade on Ada's Mutavault while it's animated. Does Mutavault die?
  verdict: yes
- ask: Ada casts Pacifism. Is it on the battlefield afterwards?
  verdict: yes
- ask: Ada controls a Forest. What is the mana value of Endless One while it is in Ada's library?
  says: mana value 0
- ask: Ada's Doomed Traveler and Noor's Blood Artist die together. Does Ada get a Spirit?
  verdict: yes
- ask: Ada casts Remand on Noor's flashed-back Faithless Looting. Where does Faithless Looting go?
  says: exile
- ask: Ada has Life from the Loam in their graveyard and two cards in their library. Ada would draw a card. Can they dredge instead?
  verdict: no
  cites: 702.52b
- ask: Ada has Life from the Loam in their graveyard and five cards in their library. Ada would draw a card. Can they dredge instead?
  verdict: yes
- ask: Ada has two cards in their library and draws three cards. Does Ada lose the game?
  verdict: yes
- ask: Ada copies Noor's kicked Burst Lightning. How much damage does the copy deal?
  says: 4 damage
- ask: Ada casts Austere Command choosing artifacts and enchantments. Noor controls Sol Ring. Is it destroyed?
  verdict: yes
- ask: Ada pays 2 life for Watery Grave while controlling Vilis, Broker of Blood. How many cards does Ada draw?
  says: draws 2 cards
- ask: Ada controls Thespian's Stage and copies Dark Depths with it. How many ice counters does the Stage have?
  says: not its counters
- ask: Ada's Jace Beleren is attacked by Hill Giant and Grizzly Bears. Is Ada dealt damage?
  verdict: no
- ask: Ada controls Hardened Scales. Ada's Hill Giant gets two +1/+1 counters. How many counters are put on it?
  says: gets 3 +1/+1 counters
- ask: Ada controls Aether Vial with two counters on it. Can they put Grizzly Bears into play during Noor's combat?
  verdict: yes
- ask: Ada wants to cast Fling but controls no creatures. Can they?
  verdict: no
- ask: Ada has Dryad Arbor in hand. Can they play it during Noor's turn?
  verdict: no
- ask: Ada has no creatures and Noor casts Diabolic Edict on them. Does the spell still resolve?
  verdict: yes
- ask: Ada has four cards in their library and casts Rampant Growth, finding a Forest. How many cards are left in their library?
  says: has 3 cards
