title: Under Invasion Plans the attacking player picks the blocks
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {battlefield: [Invasion Plans, Llanowar Elves]}
steps:
  - attack: [Hill Giant, Grizzly Bears]
  - expect: [{cannot: {block: []}}]
  - block: [{card: Llanowar Elves, attacker: Grizzly Bears}]
  - at: main2
  - expect: [{player: B, life: 17}]
---
title: Brutal Hordechief makes the opponent's creatures block
mana: enough
players:
  A: {battlefield: [Brutal Hordechief]}
  B: {battlefield: [Llanowar Elves]}
steps:
  - activate: Brutal Hordechief
  - attack: [Brutal Hordechief]
  - at: main2
  - expect: [{card: Llanowar Elves, zone: graveyard}]
