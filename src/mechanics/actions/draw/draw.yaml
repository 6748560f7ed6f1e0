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
---
title: A second card drawn outside that player's turn does not count for the Council
players:
  A: {battlefield: [The Council of Four]}
  B: {}
steps:
  - {effect: "Draw two cards.", by: B}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
  - {effect: "Draw two cards."}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
