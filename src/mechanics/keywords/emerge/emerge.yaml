title: Emerge takes off the sacrificed creature's mana value
players:
  A: {battlefield: [3 Island, Hill Giant], hand: [Wretched Gryff]}
  B: {}
steps:
  - {cast: Wretched Gryff, using: emerge}
  - expect:
      - {card: Hill Giant, zone: graveyard}
      - {card: Island, tapped: true, count: 2}
