title: Forecast works once, in its owner's upkeep
players:
  A: {battlefield: [4 Plains, Memnite], hand: [Steeling Stance]}
  B: {}
steps:
  - expect:
      - {cannot: {activate: Steeling Stance}}
  - {activate: Steeling Stance, targets: [Memnite], at: turn 3 upkeep}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/2}
      - {cannot: {activate: Steeling Stance}}
