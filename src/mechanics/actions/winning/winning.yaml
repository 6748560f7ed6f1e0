title: A player who can't lose stays in the game below 0 life
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 1, battlefield: [Platinum Angel]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: -2, lost: false}]
---
title: An effect wins the game
start: turn 1 upkeep
players:
  A: {life: 50, battlefield: [Test of Endurance]}
  B: {}
steps:
  - resolve: all
  - expect: [{player: A, won: true}, {cites: 104.2b}]
