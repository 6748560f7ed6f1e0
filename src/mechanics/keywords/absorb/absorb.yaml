title: Absorb prevents its amount from each source
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Lymph Sliver]}
steps:
  - {cast: Shock, targets: [Lymph Sliver]}
  - {cast: Shock, targets: [Lymph Sliver]}
  - resolve: all
  - expect: [{card: Lymph Sliver, damage: 2}, {cites: 702.64a}]
