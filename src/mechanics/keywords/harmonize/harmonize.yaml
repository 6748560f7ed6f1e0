title: Harmonize takes off the tapped creature's power
players:
  A: {battlefield: [4 Mountain, Hill Giant], graveyard: [Channeled Dragonfire], choices: [Hill Giant]}
  B: {}
steps:
  - {cast: Channeled Dragonfire, targets: [B]}
  - resolve: all
  - expect:
      - {card: Hill Giant, tapped: true}
      - {card: Channeled Dragonfire, zone: exile}
