title: A spell rebounds once
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock], choices: [yes, B]}
  B: {}
steps:
  - {cast: Staggershock, targets: [B]}
  - at: turn 3
  - expect:
      - {player: B, life: 16}
      - {card: Staggershock, zone: graveyard}
