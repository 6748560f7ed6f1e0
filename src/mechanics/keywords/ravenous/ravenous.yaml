title: Ravenous draws only for an X of five or more
players: {A: {battlefield: [13 Forest], hand: [2 Tervigon]}, B: {}}
steps:
  - {cast: Tervigon, x: 4}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}]
  - {cast: Tervigon, x: 5}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}, {card: Tervigon, counters: {+1/+1: 5}}]
