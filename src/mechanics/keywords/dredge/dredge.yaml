title: Dredge replaces a draw, but not with too small a library
players:
  A: {battlefield: [3 Island], hand: [Divination], graveyard: [2 Stinkweed Imp], library: [7 Forest]}
  B: {}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{card: Stinkweed Imp, zone: hand, count: 1}, {card: Forest, zone: hand, count: 1}]
