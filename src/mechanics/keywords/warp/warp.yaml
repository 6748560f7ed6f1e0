title: A warped creature is exiled and can be cast on a later turn
players:
  A: {battlefield: [5 Plains], hand: [Knight Luminary]}
  B: {}
steps:
  - {cast: Knight Luminary, using: warp}
  - at: turn 3
  - expect:
      - {card: Knight Luminary, zone: exile}
      - {can: {cast: Knight Luminary}}
      - {cannot: {cast: Knight Luminary, using: warp}}
