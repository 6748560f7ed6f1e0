title: Extort drains each opponent
players:
  A: {battlefield: [Syndic of Tithes, Mountain, Plains], hand: [Shock], choices: [yes]}
  B: {}
  C: {}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 22}, {player: B, life: 17}, {player: C, life: 19}]
