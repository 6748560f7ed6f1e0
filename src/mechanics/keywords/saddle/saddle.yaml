title: A Mount's ability triggers only while it is saddled
players:
  A: {battlefield: [Seraphic Steed, Craw Wurm]}
  B: {}
steps:
  - activate: Seraphic Steed
  - attack: Seraphic Steed
  - at: turn 3
  - attack: Seraphic Steed
  - at: main2
  - expect: [{card: Angel, count: 1}]
