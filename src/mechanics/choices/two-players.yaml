title: Sower of Discord has the other chosen player lose life, and minds nobody else
format: free-for-all
players:
  A: {hand: [Sower of Discord, 2 Shock], mana: enough, choices: [B, C]}
  B: {}
  C: {}
steps:
  - cast: Sower of Discord
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 18}, {player: C, life: 18}]
