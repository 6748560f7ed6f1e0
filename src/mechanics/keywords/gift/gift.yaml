title: A promised gift changes what the spell can target
players:
  A: {battlefield: [2 Island], hand: [Into the Flood Maw], choices: [yes]}
  B: {battlefield: [Sol Ring]}
steps:
  - {cast: Into the Flood Maw, targets: [Sol Ring]}
  - resolve: all
  - expect:
      - {card: Sol Ring, zone: hand}
      - {card: Fish, player: B, tapped: true}
