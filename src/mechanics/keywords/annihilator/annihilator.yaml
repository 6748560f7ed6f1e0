title: Annihilator hits the player attacked, and melee counts opponents attacked
players:
  A: {battlefield: [Ulamog's Crusher, Wings of the Guard]}
  B: {battlefield: [3 Forest]}
  C: {battlefield: [3 Island]}
steps:
  - attack: [{card: Ulamog's Crusher, defender: C}, {card: Wings of the Guard, defender: B}]
  - resolve: all
  - expect: [{card: Island, count: 1}, {card: Forest, count: 3}, {card: Wings of the Guard, pt: 3/3}]
