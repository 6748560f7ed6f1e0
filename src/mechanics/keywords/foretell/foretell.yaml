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
---
title: The Foretold Soldier can be cast for its own foretell cost on a later turn
mana: enough
players:
  A: {battlefield: [The Foretold Soldier]}
  B: {}
steps:
  - attack: [The Foretold Soldier]
  - at: main2
  - expect: [{cannot: {cast: The Foretold Soldier}}]
  - {at: turn 3 main1, cast: The Foretold Soldier, using: foretell}
  - resolve: all
  - expect: [{card: The Foretold Soldier}]
