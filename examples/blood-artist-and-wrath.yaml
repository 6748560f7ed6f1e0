title: Blood Artist sees the creatures that die with it
players:
  A:
    battlefield: [Blood Artist, Grizzly Bears]
    choices: [B, B, B]
  B:
    battlefield: [4 Plains, Savannah Lions]
    hand: [Wrath of God]
start: turn 2
steps:
  - cast: Wrath of God
  - resolve: all
  - expect:
      - {player: A, life: 23}
      - {player: B, life: 17}
