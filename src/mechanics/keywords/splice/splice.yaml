title: A spliced card stays in hand
players:
  A: {battlefield: [3 Mountain], hand: [Lava Spike, Glacial Ray], choices: [yes]}
  B: {}
steps:
  - {cast: Lava Spike, targets: [B, B]}
  - resolve: all
  - expect:
      - {player: B, life: 15}
      - {card: Glacial Ray, zone: hand}
