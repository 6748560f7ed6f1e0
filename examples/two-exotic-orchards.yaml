title: Two Exotic Orchards make nothing until a real land arrives
players:
  A:
    battlefield: [Exotic Orchard]
    hand: [Forest, Llanowar Elves]
  B:
    battlefield: [Exotic Orchard]
steps:
  - expect:
      - {card: Exotic Orchard, couldProduce: [], count: 2}
      - {cannot: {cast: Llanowar Elves}}
  - play: Forest
  - {activate: A's Exotic Orchard}
  - expect: [{player: A, mana: "{G}"}]
