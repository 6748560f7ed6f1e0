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
---
title: Control for a combat phase begins and ends with that phase
players:
  A: {mana: enough, hand: [Secret of Bloodbending], choices: ["no", B]}
  B: {mana: enough, hand: [3 Lightning Bolt], choices: [A, A]}
steps:
  - {cast: Secret of Bloodbending, targets: [B]}
  - {at: turn 2, cast: Lightning Bolt}
  - {at: begin-combat, cast: Lightning Bolt}
  - {at: end, cast: Lightning Bolt}
  - resolve: all
  - expect: [{player: B, life: 17}, {player: A, life: 14}, {cites: 723.2}]
