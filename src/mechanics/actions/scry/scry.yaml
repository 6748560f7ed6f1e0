title: Scrying a card to the bottom, and drawing the next
players:
  A: {battlefield: [Island], hand: [Opt], library: [Forest, Swamp, Plains], choices: [Forest]}
  B: {}
steps:
  - cast: Opt
  - resolve: all
  - expect: [{card: Swamp, zone: hand}, {cites: 701.22a}]
