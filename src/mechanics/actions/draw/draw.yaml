title: Narset stops every draw after an opponent's first
players:
  A: {battlefield: [3 Island], hand: [Divination]}
  B: {battlefield: ["Narset, Parter of Veils"]}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}]
---
title: Notion Thief takes all but the first draw of the draw step
start: turn 3 upkeep
players:
  A: {battlefield: [3 Island], hand: [Divination]}
  B: {battlefield: [Notion Thief]}
steps:
  - {at: main1, cast: Divination}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}, {player: B, zone: hand, count: 2}]
