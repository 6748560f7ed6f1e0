title: Backup lends the abilities below it to another creature
players: {A: {battlefield: [5 Swamp, Grizzly Bears], hand: [Archpriest of Shadows], choices: [Grizzly Bears]}, B: {}}
steps:
  - cast: Archpriest of Shadows
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3, has: deathtouch, lacks: backup}]
---
title: Backup does not grant what a copy effect added
players:
  A: {battlefield: [Boon-Bringer Valkyrie, Grizzly Bears, 3 Mountain], hand: [Heat Shimmer], choices: [Grizzly Bears]}
  B: {}
steps:
  - {cast: Heat Shimmer, targets: [Boon-Bringer Valkyrie]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: flying, lacks: haste}]
