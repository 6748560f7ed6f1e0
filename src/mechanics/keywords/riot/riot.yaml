title: Riot gives a counter or haste
players: {A: {battlefield: [4 Taiga], hand: [2 Zhur-Taa Goblin], choices: ["yes", "no"]}, B: {}}
steps:
  - cast: Zhur-Taa Goblin
  - cast: Zhur-Taa Goblin
  - resolve: all
  - expect: [{card: Zhur-Taa Goblin, pt: 3/3, lacks: haste}, {card: Zhur-Taa Goblin, pt: 2/2, has: haste}]
---
title: Under Solemnity, riot gives haste
players: {A: {battlefield: [2 Taiga, Solemnity], hand: [Zhur-Taa Goblin]}, B: {}}
steps:
  - cast: Zhur-Taa Goblin
  - resolve: all
  - expect: [{card: Zhur-Taa Goblin, pt: 2/2, has: haste}]
