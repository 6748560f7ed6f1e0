title: Life totals are handed round whole
players:
  A: {life: 5, mana: enough, hand: [Reverse the Sands], choices: [B, C]}
  B: {life: 15}
  C: {life: 9}
steps:
  - cast: Reverse the Sands
  - resolve: all
  - expect: [{player: A, life: 15}, {player: B, life: 9}, {player: C, life: 5}]
---
title: A player who can't gain life can't be given a higher total, so nobody can take theirs
players:
  A: {life: 15, mana: enough, hand: [Reverse the Sands], battlefield: ["Erebos, God of the Dead"], choices: [B]}
  B: {life: 5}
  C: {life: 9}
steps:
  - cast: Reverse the Sands
  - resolve: all
  - expect: [{player: A, life: 15}, {player: B, life: 5}, {player: C, life: 9}]
---
title: Teams' life totals are redistributed through one member of each
format: two-headed-giant
players:
  A: {life: 5, mana: enough, hand: [Reverse the Sands], choices: [B, D, D]}
  B: {battlefield: ["Ajani's Pridemate"]}
  C: {life: 25}
  D: {}
steps:
  - cast: Reverse the Sands
  - resolve: all
  - expect: [{player: A, life: 25}, {player: C, life: 5}, {card: "Ajani's Pridemate", pt: 3/3}]
