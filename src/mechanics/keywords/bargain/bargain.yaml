title: A bargained spell does more
players:
  A: {battlefield: [Mountain, Memnite], hand: [Torch the Tower], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Torch the Tower, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Hill Giant, count: 0}
      - {card: Memnite, zone: graveyard}
