title: A disguised creature has ward
players:
  A: {battlefield: [{card: Nightdrinker Moroii, faceDown: true}]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Shock, targets: [face-down]}
  - resolve: all
  - expect: [{card: face-down, damage: 0}]
