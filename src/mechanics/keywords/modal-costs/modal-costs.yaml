title: Each spree mode adds its cost
players:
  A: {battlefield: [3 Swamp], hand: [Insatiable Avarice]}
  B: {}
steps:
  - expect:
      - {can: {cast: Insatiable Avarice, modes: [1]}}
      - {can: {cast: Insatiable Avarice, modes: [2]}}
      - {cannot: {cast: Insatiable Avarice, modes: [1, 2]}}
---
title: A spliced card stays in hand
players:
  A: {battlefield: [3 Mountain], hand: [Lava Spike, Glacial Ray], choices: [yes]}
  B: {}
steps:
  - {cast: Lava Spike, targets: [B, B]}
  - resolve: all
  - expect:
      - {player: B, life: 15}
      - {card: Glacial Ray, zone: hand}
