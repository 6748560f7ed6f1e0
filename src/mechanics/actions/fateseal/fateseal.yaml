title: Fateseal puts an opponent's top card on the bottom
players:
  A: {battlefield: [5 Island], hand: [Spin into Myth], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant], library: [Forest, Swamp]}
steps:
  - {cast: Spin into Myth, targets: [Hill Giant]}
  - at: turn 2 main1
  - expect: [{card: Forest, zone: hand}, {card: Hill Giant, zone: library}, {cites: 701.29a}]
