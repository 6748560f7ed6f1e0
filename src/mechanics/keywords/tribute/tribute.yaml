title: Tribute that is not paid lets the other ability trigger
players: {A: {battlefield: [4 Forest], hand: [Snake of the Golden Grove, Forest]}, B: {choices: ["no"]}}
steps:
  - play: Forest
  - cast: Snake of the Golden Grove
  - resolve: all
  - expect: [{card: Snake of the Golden Grove, pt: 4/4}, {player: A, life: 24}]
---
title: The opponent who pays tribute is the one who puts the counters on
players:
  A: {battlefield: ["Vorinclex, Monstrous Raider", 5 Forest], hand: [Snake of the Golden Grove]}
  B: {choices: [yes]}
steps:
  - cast: Snake of the Golden Grove
  - resolve: all
  - expect: [{card: Snake of the Golden Grove, counters: {+1/+1: 1}}]
