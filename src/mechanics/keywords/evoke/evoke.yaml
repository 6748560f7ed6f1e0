title: An evoked creature is sacrificed, and one cast normally stays
players:
  A: {battlefield: [8 Island], hand: [2 Mulldrifter]}
  B: {}
steps:
  - {cast: Mulldrifter, using: evoke}
  - {cast: Mulldrifter, using: normal}
  - resolve: all
  - expect:
      - {card: Mulldrifter, count: 1}
      - {card: Mulldrifter, zone: graveyard, count: 1}
      - {zone: hand, player: A, count: 4}
