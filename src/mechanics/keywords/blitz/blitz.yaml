title: A blitzed creature is sacrificed and replaced
players:
  A: {battlefield: [4 Mountain], hand: [Mayhem Patrol]}
  B: {}
steps:
  - {cast: Mayhem Patrol, using: blitz}
  - at: turn 2
  - expect:
      - {card: Mayhem Patrol, zone: graveyard}
      - {zone: hand, player: A, count: 1}
