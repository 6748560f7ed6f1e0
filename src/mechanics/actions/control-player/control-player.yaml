title: The controller answers the controlled player's questions, for that turn only
players:
  A: {battlefield: [Mindslaver, 4 Wastes], choices: [B]}
  B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt], choices: [A]}
steps:
  - {activate: Mindslaver, targets: [B]}
  - {at: turn 2, cast: Lightning Bolt}
  - resolve: all
  - expect: [{player: B, life: 17}, {cites: 723.5}]
  - {at: turn 3, cast: Lightning Bolt}
  - resolve: all
  - expect: [{player: A, life: 17}]
---
title: The extra turn comes after the controlled one
players: {A: {battlefield: [13 Wastes], hand: ["Emrakul, the Promised End"]}, B: {}}
steps:
  - cast: Emrakul, the Promised End
  - {at: turn 3, expect: [{player: B, zone: hand, count: 2}, {player: A, zone: hand, count: 0}]}
