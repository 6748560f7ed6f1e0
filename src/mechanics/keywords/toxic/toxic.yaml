title: Toxic gives poison as well as the loss of life
players:
  A: {battlefield: [Branchblight Stalker]}
  B: {}
steps:
  - attack: Branchblight Stalker
  - at: main2
  - expect: [{player: B, life: 17, counters: {poison: 2}}, {cites: 702.164c}]
