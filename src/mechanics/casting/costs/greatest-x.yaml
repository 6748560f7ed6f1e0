title: Open the Way's X is at most the number of players
players:
  A: {hand: [Open the Way], library: [5 Forest], mana: enough}
steps:
  - expect: [{cannot: {cast: Open the Way, x: 3}}]
  - {cast: Open the Way, x: 2}
  - resolve: all
  - expect: [{card: Forest, count: 2}]
