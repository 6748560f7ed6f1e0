title: An exhaust ability is activated only once
players:
  A: {battlefield: [8 Mountain, Prowcatcher Specialist]}
  B: {}
steps:
  - activate: Prowcatcher Specialist
  - resolve: all
  - expect:
      - {card: Prowcatcher Specialist, counters: {+1/+1: 2}}
      - {cannot: {activate: Prowcatcher Specialist}}
---
title: Forecast works once, in its owner's upkeep
players:
  A: {battlefield: [4 Plains, Memnite], hand: [Steeling Stance]}
  B: {}
steps:
  - expect:
      - {cannot: {activate: Steeling Stance}}
  - {activate: Steeling Stance, targets: [Memnite], at: turn 3 upkeep}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/2}
      - {cannot: {activate: Steeling Stance}}
---
title: Power-up is cheaper only in the turn in which the permanent entered
players:
  A: {battlefield: [5 Plains], hand: [Brave Brawler]}
  B: {}
steps:
  - cast: Brave Brawler
  - activate: Brave Brawler
  - resolve: all
  - expect:
      - {card: Brave Brawler, counters: {+1/+1: 2}}
