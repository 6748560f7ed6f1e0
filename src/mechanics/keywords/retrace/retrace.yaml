title: Retrace can be used again, and jump-start can't
players:
  A: {battlefield: [4 Mountain, Island], graveyard: [Flame Jab, Radical Idea], hand: [2 Forest]}
  B: {}
steps:
  - {cast: Flame Jab, targets: [B]}
  - cast: Radical Idea
  - resolve: all
  - expect:
      - {card: Flame Jab, zone: graveyard}
      - {card: Radical Idea, zone: exile}
