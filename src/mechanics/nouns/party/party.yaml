title: A creature of every type fills only one role in a party
players:
  A: {battlefield: [5 Plains, Changeling Outcast, Prodigal Sorcerer], hand: [Shepherd of Heroes]}
  B: {}
steps:
  - cast: Shepherd of Heroes
  - resolve: all
  - expect: [{player: A, life: 26}]
---
title: Two Wizards are one member of a party
players:
  A: {battlefield: [5 Plains, 2 Prodigal Sorcerer], hand: [Shepherd of Heroes]}
  B: {}
steps:
  - cast: Shepherd of Heroes
  - resolve: all
  - expect: [{player: A, life: 24}]
