title: Beza compares as its ability resolves
note: Life is level when Beza enters. B bolts A in response, and so hands A four life, but empties their own hand.
players:
  A:
    battlefield: [4 Plains]
    hand: ["Beza, the Bounding Spring"]
  B:
    battlefield: [5 Mountain, Hill Giant]
    hand: [Lightning Bolt]
steps:
  - cast: Beza, the Bounding Spring
  - resolve: 1
  - {cast: Lightning Bolt, targets: [A], respond: true}
  - resolve: all
  - expect:
      - {card: Treasure, player: A, count: 1}
      - {player: A, life: 21}
      - {card: Fish, count: 0}
      - {player: A, zone: hand, count: 0}
