title: A promised gift changes what the spell can target
players:
  A: {battlefield: [2 Island], hand: [Into the Flood Maw], choices: [yes]}
  B: {battlefield: [Sol Ring]}
steps:
  - {cast: Into the Flood Maw, targets: [Sol Ring]}
  - resolve: all
  - expect:
      - {card: Sol Ring, zone: hand}
      - {card: Fish, player: B, tapped: true}
---
title: "Giving a gift triggers Jolly Gerbils"
mana: enough
players:
  A: {battlefield: [Jolly Gerbils], hand: [Into the Flood Maw], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Into the Flood Maw, targets: [Hill Giant]}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
