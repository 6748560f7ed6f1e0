title: Two to the power of X
players: {A: {battlefield: [8 Island], hand: [Mathemagics]}, B: {}}
steps:
  - {cast: Mathemagics, x: 3, targets: [A]}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 8}]
---
title: Two to the power of 0 is one
players: {A: {battlefield: [2 Island], hand: [Mathemagics]}, B: {}}
steps:
  - {cast: Mathemagics, x: 0, targets: [A]}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}]
