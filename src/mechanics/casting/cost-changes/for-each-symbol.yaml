title: "A Swamp for each black symbol of a spell, hybrid ones too"
players:
  A: {hand: [Murder], battlefield: [3 Swamp, Drought, Hill Giant]}
  B: {}
steps:
  - {cast: Murder, targets: [Hill Giant]}
  - expect: [{card: Swamp, count: 1}]
---
title: "And for each one of an ability, but none for one without"
players:
  A: {battlefield: [2 Swamp, Drought, Frozen Shade, Mind Stone]}
  B: {}
steps:
  - activate: Frozen Shade
  - resolve: all
  - {activate: Mind Stone, ability: "{1}"}
  - expect: [{card: Swamp, count: 1}]
---
title: "A mana ability that is activated to pay costs that Swamp too"
players:
  A: {hand: [Trinisphere, Forest], battlefield: [Swamp, Drought, Bog Witch]}
  B: {}
steps:
  - cast: Trinisphere
  - expect: [{card: Swamp, count: 0}]
