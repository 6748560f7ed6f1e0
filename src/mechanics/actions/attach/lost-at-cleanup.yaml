title: Stolen Uniform unattaches the Equipment when control of it ends
mana: enough
players:
  A: {hand: [Stolen Uniform], battlefield: [Hill Giant]}
  B: {battlefield: [Bonesplitter]}
steps:
  - {cast: Stolen Uniform, targets: [Hill Giant, Bonesplitter]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/3}]
  - at: turn 2 upkeep
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Bonesplitter, player: B}]
