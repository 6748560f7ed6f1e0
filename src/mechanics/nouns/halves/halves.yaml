title: A later sentence says how both halves are rounded
players:
  A: {battlefield: [7 Swamp], hand: [Peer into the Abyss]}
  B: {life: 7, library: [5 Forest]}
steps:
  - {cast: Peer into the Abyss, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 3}, {zone: hand, player: B, count: 3}]
