title: A Fortification goes on a land, and on nothing else
players:
  A: {battlefield: [Darksteel Garrison, 3 Plains, Forest, Memnite]}
  B: {}
steps:
  - expect: [{cannot: {activate: Darksteel Garrison, targets: [Memnite]}}]
  - {activate: Darksteel Garrison, targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, has: indestructible}]
