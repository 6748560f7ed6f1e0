title: Each payment gives one more target, and only the green ones give life
mana: enough
players:
  A: {hand: [Primitive Justice], choices: [yes, no, yes, no]}
  B: {battlefield: [Sol Ring, Ornithopter, Mind Stone]}
steps:
  - {cast: Primitive Justice, targets: [Sol Ring, Ornithopter, Mind Stone]}
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 3}, {player: A, life: 21}]
---
title: With no payment there is one target
mana: enough
players:
  A: {hand: [Primitive Justice]}
  B: {battlefield: [Sol Ring, Ornithopter]}
steps:
  - {cast: Primitive Justice, targets: [Sol Ring]}
  - resolve: all
  - expect: [{card: Ornithopter}, {player: A, life: 20}]
