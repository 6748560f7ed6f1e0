title: A plotted card is free, but only as a sorcery on a later turn
players:
  A: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}
  B: {}
steps:
  - activate: Djinn of Fool's Fall
  - expect:
      - {cannot: {cast: Djinn of Fool's Fall}}
  - {cast: Djinn of Fool's Fall, at: turn 3}
  - expect:
      - {card: Island, tapped: true, count: 0}
