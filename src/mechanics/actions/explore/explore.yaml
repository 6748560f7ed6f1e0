title: Exploring takes a land, and grows on anything else
players:
  A: {battlefield: [3 Forest], hand: [Jadelight Ranger], library: [Swamp, Opt, Plains], choices: ["no"]}
  B: {}
steps:
  - cast: Jadelight Ranger
  - resolve: all
  - expect: [{card: Swamp, zone: hand}, {card: Jadelight Ranger, pt: 3/2}, {card: Opt, zone: library}]
