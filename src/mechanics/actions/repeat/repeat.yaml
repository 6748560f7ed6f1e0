title: Each repetition offers its choice afresh
players:
  A: {battlefield: [5 Swamp], hand: [Torment of Hailfire]}
  B: {hand: [Forest], choices: [yes]}
steps:
  - {cast: Torment of Hailfire, x: 3}
  - resolve: all
  - expect: [{player: B, life: 14}, {card: Forest, zone: graveyard}]
