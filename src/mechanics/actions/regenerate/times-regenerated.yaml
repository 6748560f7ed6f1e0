title: Spiny Starfish counts the shields that were used
mana: enough
players:
  A: {battlefield: [Spiny Starfish]}
  B: {}
steps:
  - activate: Spiny Starfish
  - activate: Spiny Starfish
  - activate: Spiny Starfish
  - {effect: "Destroy target creature.", targets: [Spiny Starfish]}
  - {effect: "Destroy target creature.", targets: [Spiny Starfish]}
  - at: turn 2 upkeep
  - expect: [{card: Starfish Token, count: 2}]
---
title: A shield that is not used makes no Starfish
mana: enough
players:
  A: {battlefield: [Spiny Starfish]}
  B: {}
steps:
  - activate: Spiny Starfish
  - at: turn 2 upkeep
  - expect: [{zone: battlefield, player: A, count: 1}]
