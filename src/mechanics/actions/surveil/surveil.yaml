title: Without an answer, surveil leaves the card on top
players:
  A: {battlefield: [Island], hand: [Consider], library: [Forest, Swamp]}
  B: {}
steps:
  - cast: Consider
  - resolve: all
  - expect: [{card: Forest, zone: hand}]
