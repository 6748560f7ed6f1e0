title: Reliquary Tower spares only its controller the discard to hand size
players:
  A: {battlefield: [Reliquary Tower], hand: [9 Opt]}
  B: {hand: [9 Opt]}
steps:
  - at: turn 3 upkeep
  - expect: [{player: A, zone: hand, count: 9}, {player: B, zone: hand, count: 7}]
---
title: A wish takes a card from outside the game
players:
  A: {battlefield: [2 Mountain], hand: [Burning Wish], sideboard: [Opt, Divination]}
  B: {}
steps:
  - cast: Burning Wish
  - resolve: all
  - expect: [{card: Divination, zone: hand}, {card: Burning Wish, zone: exile}]
