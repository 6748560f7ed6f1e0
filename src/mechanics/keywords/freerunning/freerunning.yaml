title: Freerunning follows an Assassin's combat damage
players:
  A: {battlefield: [2 Island, Royal Assassin], hand: [Eagle Vision]}
  B: {}
steps:
  - attack: Royal Assassin
  - at: main2
  - expect:
      - {can: {cast: Eagle Vision}}
