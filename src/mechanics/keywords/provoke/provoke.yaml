title: Provoke untaps a creature and makes it block
players: {A: {battlefield: [Goblin Grappler]}, B: {battlefield: [{card: Llanowar Elves, tapped: true}]}}
steps:
  - attack: Goblin Grappler
  - {at: main2, expect: [{card: Llanowar Elves, zone: graveyard}]}
