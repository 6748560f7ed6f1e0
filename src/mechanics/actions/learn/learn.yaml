title: Learning fetches a Lesson only if nothing is discarded
players:
  A: {battlefield: [4 Swamp], hand: [2 Hunt for Specimens], sideboard: [2 Environmental Sciences], choices: ["no"]}
  B: {}
steps:
  - cast: Hunt for Specimens
  - cast: Hunt for Specimens
  - resolve: all
  - expect: [{card: Environmental Sciences, zone: graveyard, count: 1}, {card: Wastes, zone: hand}, {player: A, zone: hand, count: 1}]
