title: A dashed creature has haste and comes back
players:
  A: {battlefield: [2 Mountain], hand: [Zurgo Bellstriker]}
  B: {}
steps:
  - {cast: Zurgo Bellstriker, using: dash}
  - resolve: all
  - expect:
      - {card: Zurgo Bellstriker, has: haste}
  - at: turn 2
  - expect:
      - {card: Zurgo Bellstriker, zone: hand}
