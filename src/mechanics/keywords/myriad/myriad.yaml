title: Myriad attacks each other opponent, and the copies leave at end of combat
players: {A: {battlefield: [Wyrm's Crossing Patrol]}, B: {}, C: {}, D: {}}
steps:
  - attack: [{card: Wyrm's Crossing Patrol, defender: C}]
  - {at: main2, expect: [{player: B, life: 19}, {player: C, life: 19}, {player: D, life: 19}, {card: Wyrm's Crossing Patrol, count: 1}]}
---
title: Each of a doubled myriad's tokens has its own defender
players:
  A: {battlefield: [Warchief Giant, Parallel Lives], choices: [yes, C, Garruk Wildspeaker]}
  B: {}
  C: {battlefield: [Garruk Wildspeaker]}
steps:
  - attack: [{card: Warchief Giant, defender: B}]
  - at: main2
  - expect: [{player: C, life: 15}, {card: Garruk Wildspeaker, zone: graveyard}]
