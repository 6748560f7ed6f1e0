title: An Incubator transforms into a creature with its counters
players:
  A: {battlefield: [5 Island], hand: [Eyes of Gitaxias]}
  B: {}
steps:
  - cast: Eyes of Gitaxias
  - activate: Incubator
  - resolve: all
  - expect: [{card: Phyrexian, pt: 3/3}]
