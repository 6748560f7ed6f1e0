title: Flash lets a creature be cast in another player's turn
players:
  A: {battlefield: [2 Forest], hand: [Ashcoat Bear, Grizzly Bears]}
  B: {}
steps:
  - at: turn 2
  - expect:
      - {can: {cast: Ashcoat Bear}}
      - {cannot: {cast: Grizzly Bears}}
