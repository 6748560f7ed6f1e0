title: A compleated planeswalker has two loyalty less for a symbol paid with life
players:
  A: {battlefield: [2 Forest, 2 Island], hand: ["Tamiyo, Compleated Sage"]}
  B: {}
steps:
  - cast: Tamiyo, Compleated Sage
  - resolve: all
  - expect:
      - {card: "Tamiyo, Compleated Sage", counters: {loyalty: 3}}
      - {player: A, life: 18}
