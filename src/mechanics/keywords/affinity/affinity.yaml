title: Affinity counts only your artifacts
players:
  A: {battlefield: [3 Memnite], hand: [Frogmite, Ornithopter]}
  B: {battlefield: [Memnite]}
steps:
  - expect:
      - {cannot: {cast: Frogmite}}
  - cast: Ornithopter
  - resolve: all
  - expect:
      - {can: {cast: Frogmite}}
