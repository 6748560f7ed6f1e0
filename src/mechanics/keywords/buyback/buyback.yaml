title: Buyback returns the spell
players:
  A: {battlefield: [5 Mountain], hand: [Searing Touch], choices: [yes]}
  B: {}
steps:
  - {cast: Searing Touch, targets: [B]}
  - resolve: all
  - expect:
      - {card: Searing Touch, zone: hand}
---
title: A spell with buyback and rebound goes where its controller chooses
players:
  A: {battlefield: [Cast Through Time, 6 Island], hand: [Whispers of the Muse], choices: [yes, rebound]}
  B: {}
steps:
  - cast: Whispers of the Muse
  - resolve: all
  - expect: [{card: Whispers of the Muse, zone: exile}]
