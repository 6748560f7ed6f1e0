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
