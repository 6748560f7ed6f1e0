title: An overloaded spell has no targets
players:
  A: {battlefield: [6 Mountain, Memnite], hand: [Mizzium Mortars]}
  B: {battlefield: [Grizzly Bears, Gladecover Scout]}
steps:
  - {cast: Mizzium Mortars, using: overload}
  - resolve: all
  - expect:
      - {zone: battlefield, player: B, count: 0}
      - {card: Memnite}
