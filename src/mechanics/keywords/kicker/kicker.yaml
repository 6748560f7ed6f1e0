title: A spell is kicked only if its caster says so
players:
  A: {battlefield: [6 Mountain], hand: [2 Burst Lightning], choices: [yes, no]}
  B: {}
steps:
  - {cast: Burst Lightning, targets: [B]}
  - {cast: Burst Lightning, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 14}
