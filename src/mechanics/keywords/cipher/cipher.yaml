title: An encoded card is copied when its creature connects
players:
  A: {battlefield: [4 Island, Memnite], hand: [Last Thoughts]}
  B: {}
steps:
  - cast: Last Thoughts
  - attack: Memnite
  - at: main2
  - expect:
      - {zone: hand, player: A, count: 2}
      - {card: Last Thoughts, zone: exile, count: 1}
