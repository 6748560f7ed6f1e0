title: Conspire taps two creatures of the spell's color
players:
  A: {battlefield: [4 Mountain, 2 Hill Giant], hand: [Burn Trail], choices: [yes]}
  B: {}
steps:
  - {cast: Burn Trail, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 14}
      - {card: Hill Giant, tapped: true, count: 2}
