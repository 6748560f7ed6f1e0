title: Entwine takes every mode
players:
  A: {battlefield: [5 Mountain], hand: [Barbed Lightning], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Barbed Lightning, targets: [Hill Giant, B]}
  - resolve: all
  - expect:
      - {player: B, life: 17}
      - {card: Hill Giant, zone: graveyard}
