title: A creature that escapes has its counters
players:
  A: {battlefield: [4 Mountain], graveyard: [Phoenix of Ash, 3 Forest]}
  B: {}
steps:
  - cast: Phoenix of Ash
  - resolve: all
  - expect:
      - {card: Phoenix of Ash, counters: {+1/+1: 1}}
      - {zone: exile, count: 3}
