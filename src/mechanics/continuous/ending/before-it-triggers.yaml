title: Paying before the step keeps the delayed ability from triggering
mana: enough
players:
  A: {hand: [Quenchable Fire]}
  B: {}
steps:
  - {cast: Quenchable Fire, targets: [B]}
  - resolve: all
  - expect: [{cannot: {activate: Quenchable Fire, by: A}}]
  - {at: turn 2 main1, activate: Quenchable Fire, by: B}
  - {at: turn 3 main1}
  - expect: [{player: B, life: 17}, {cites: 116.2c}]
---
title: Once it has triggered it is too late to pay
mana: enough
players:
  A: {battlefield: [Nafs Asp]}
  B: {}
steps:
  - {attack: [Nafs Asp]}
  - {at: turn 2 upkeep}
  - expect: [{can: {activate: Nafs Asp, by: B}}]
  - {at: turn 2 draw}
  - expect: [{cannot: {activate: Nafs Asp, by: B}}]
  - resolve: all
  - expect: [{player: B, life: 18}]
