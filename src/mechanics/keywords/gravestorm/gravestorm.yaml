title: Gravestorm counts the permanents that died
players:
  A: {battlefield: [4 Swamp, Mogg Fanatic], hand: [Bitter Ordeal]}
  B: {}
steps:
  - {activate: Mogg Fanatic, targets: [B]}
  - {cast: Bitter Ordeal, targets: [B]}
  - resolve: 1
  - expect:
      - {card: Bitter Ordeal, zone: stack, count: 2}
