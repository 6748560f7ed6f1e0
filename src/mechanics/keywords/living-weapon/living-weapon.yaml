title: A Germ lives by its weapon
players:
  A: {battlefield: [Swamp], hand: [Flayer Husk]}
  B: {}
steps:
  - cast: Flayer Husk
  - resolve: all
  - expect: [{card: Phyrexian Germ, pt: 1/1}]
