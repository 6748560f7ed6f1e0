title: Outlast is a sorcery that taps
players: {A: {battlefield: [Ainok Bond-Kin, 2 Plains]}, B: {}}
steps:
  - activate: Ainok Bond-Kin
  - resolve: all
  - expect: [{card: Ainok Bond-Kin, pt: 3/2, tapped: true, has: first strike}]
