title: Storm counts only the spells cast before it
players:
  A: {battlefield: [3 Mountain], hand: [2 Memnite, Grapeshot, Shock]}
  B: {}
steps:
  - cast: Memnite
  - cast: Memnite
  - {cast: Grapeshot, targets: [B]}
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - expect:
      - {player: B, life: 15}
---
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
---
title: Demonstrate gives each of two players a copy
players:
  A: {battlefield: [4 Plains], hand: [Excavation Technique]}
  B: {battlefield: [Memnite]}
steps:
  - {cast: Excavation Technique, targets: [Memnite]}
  - resolve: 1
  - expect:
      - {zone: stack, player: A, count: 2}
      - {zone: stack, player: B, count: 1}
