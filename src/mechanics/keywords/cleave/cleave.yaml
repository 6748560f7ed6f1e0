title: Cleave takes out the words in brackets
players:
  A: {battlefield: [3 Swamp, 3 Plains], hand: [Path of Peril]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Path of Peril, using: cleave}
  - resolve: all
  - expect:
      - {card: Hill Giant, zone: graveyard}
