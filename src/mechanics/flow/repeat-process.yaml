title: Each type is sacrificed, or paid for in life, by itself
players:
  A: {battlefield: [5 Swamp], hand: [Invoke Despair]}
  B: {battlefield: [Glorious Anthem, Sol Ring]}
steps:
  - {cast: Invoke Despair, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {player: A, zone: hand, count: 2}, {card: Glorious Anthem, zone: graveyard}, {card: Sol Ring}]
