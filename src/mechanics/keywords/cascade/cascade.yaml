title: Cascade passes over lands and cards that cost as much
players:
  A: {battlefield: [2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Forest, Hill Giant, Grizzly Bears, Memnite]}
  B: {}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect:
      - {card: Grizzly Bears}
      - {zone: library, player: A, count: 3}
      - {zone: exile, count: 0}
