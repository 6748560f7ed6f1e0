title: Modular passes its counters on
players: {A: {battlefield: [Arcbound Worker, Bronze Sable, Mountain], hand: [Shock]}, B: {}}
steps:
  - {cast: Shock, targets: [Arcbound Worker]}
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 3/2}]
---
title: Modular counts the counters that it had before they were cancelled out
players: {A: {battlefield: [Arcbound Worker, Bronze Sable, Swamp], hand: [Scar]}, B: {}}
steps:
  - {cast: Scar, targets: [Arcbound Worker]}
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 3/2}]
