title: "Chancellor of the Dross drains in the first upkeep only"
mana: enough
openingHands: true
players:
  A: {}
  B: {hand: [Chancellor of the Dross]}
steps:
  - at: turn 2 main1
  - resolve: all
  - expect: [{player: A, life: 17}, {player: B, life: 23}]
---
title: "Chancellor of the Annex taxes only the opponent's first spell"
mana: enough
openingHands: true
players:
  A: {hand: [2 Shock]}
  B: {hand: [Chancellor of the Annex]}
steps:
  - {at: turn 1 main1, cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
