title: A spell rebounds once
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock], choices: [yes, B]}
  B: {}
steps:
  - {cast: Staggershock, targets: [B]}
  - at: turn 3
  - expect:
      - {player: B, life: 16}
      - {card: Staggershock, zone: graveyard}
---
title: Buyback returns the spell
players:
  A: {battlefield: [5 Mountain], hand: [Searing Touch], choices: [yes]}
  B: {}
steps:
  - {cast: Searing Touch, targets: [B]}
  - resolve: all
  - expect:
      - {card: Searing Touch, zone: hand}
