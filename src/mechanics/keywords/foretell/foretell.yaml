title: A foretold card waits for a later turn
players:
  A: {battlefield: [4 Island], hand: [Behold the Multiverse]}
  B: {}
steps:
  - activate: Behold the Multiverse
  - expect:
      - {cannot: {cast: Behold the Multiverse}}
  - at: turn 2
  - expect:
      - {can: {cast: Behold the Multiverse}}
---
title: A foretell cost that is a reduced mana cost takes nothing off a kicker
players:
  A: {battlefield: [Dream Devourer, 5 Swamp], hand: [Ghastly Gloomhunter], choices: [yes]}
steps:
  - {activate: Ghastly Gloomhunter, ability: foretell}
  - {at: turn 3, cast: Ghastly Gloomhunter}
  - resolve: all
  - expect: [{card: Swamp, tapped: true, count: 5}, {card: Ghastly Gloomhunter, counters: {+1/+1: 2}}]
