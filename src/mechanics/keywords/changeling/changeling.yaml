title: Changeling outlasts losing all abilities, and devoid works in a hand
players:
  A: {battlefield: [Woodland Changeling, Humility], hand: [Kozilek's Return]}
  B: {}
steps:
  - expect: [{card: Woodland Changeling, is: Goblin, pt: 1/1}, {card: Kozilek's Return, zone: hand, is: colorless}]
