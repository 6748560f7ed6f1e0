title: A difference that defines power and toughness may be negative
players:
  A: {life: 23, graveyard: [Scourge of the Skyclaves]}
  B: {}
steps:
  - expect: [{card: Scourge of the Skyclaves, zone: graveyard, pt: -3/-3}]
