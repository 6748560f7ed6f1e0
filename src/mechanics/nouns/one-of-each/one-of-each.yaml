title: One land may be chosen for two of its types
mana: enough
players:
  A: {hand: [Sundering Titan], choices: [Taiga, Taiga]}
  B: {battlefield: [Taiga, Mountain, Forest, Island]}
steps:
  - cast: Sundering Titan
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 2}, {card: Forest}, {card: Mountain}]
---
title: Coalition Victory needs every colour
mana: enough
players:
  A: {battlefield: [Plains, Island, Swamp, Taiga, Hill Giant], hand: [Coalition Victory]}
  B: {}
steps:
  - cast: Coalition Victory
  - resolve: all
  - expect: [{player: A, won: false}]
---
title: Niv-Mizzet takes one card of a pair, and none of one colour
mana: enough
players:
  A: {hand: [Niv-Mizzet Reborn], library: [2 Lightning Helix, Terminate, Shock]}
  B: {}
steps:
  - cast: Niv-Mizzet Reborn
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
