title: Encore makes a hasty copy for each opponent, until the end step
players:
  A: {battlefield: [4 Mountain], graveyard: [Impulsive Pilferer]}
  B: {}
  C: {}
steps:
  - {activate: Impulsive Pilferer, ability: encore}
  - {at: end, resolve: all}
  - expect: [{player: B, life: 19}, {player: C, life: 19}, {card: Treasure, count: 2}]
