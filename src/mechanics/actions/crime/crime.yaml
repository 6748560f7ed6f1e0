title: Targeting an opponent is a crime, and targeting yourself is not
players:
  A: {battlefield: [Raven of Fell Omens, 2 Mountain], hand: [2 Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{player: B, life: 20}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Expending 4 happens with the fourth mana, and only then
players:
  A: {battlefield: [Teapot Slinger, 6 Plains], hand: [3 Sacred Nectar]}
  B: {}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{player: B, life: 20}]
  - cast: Sacred Nectar
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{player: B, life: 18}]
