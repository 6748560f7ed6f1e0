title: Replicate copies the spell for each payment
players:
  A: {battlefield: [6 Mountain], hand: [Pyromatics], choices: [yes, yes, no]}
  B: {}
steps:
  - {cast: Pyromatics, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 17}
