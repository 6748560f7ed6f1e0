title: Where "you each" is said to two players, each uses their own library
start: turn 1 upkeep
players:
  A: {battlefield: [Keen Duelist], library: [Hill Giant, Forest], choices: [B]}
  B: {library: [Shock, Forest]}
  C: {library: [Serra Angel]}
steps:
  - resolve: all
  - expect:
      - {player: A, life: 19}
      - {player: B, life: 16}
      - {player: C, life: 20}
      - {zone: hand, player: A, count: 1}
      - {card: Hill Giant, zone: hand}
      - {card: Shock, zone: hand}
      - {card: Serra Angel, zone: library}
