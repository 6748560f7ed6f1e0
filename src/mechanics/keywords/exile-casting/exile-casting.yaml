title: A suspended card is cast when its last counter goes
players:
  A: {battlefield: [Mountain], hand: [Rift Bolt], choices: [yes, B]}
  B: {}
steps:
  - activate: Rift Bolt
  - expect:
      - {card: Rift Bolt, zone: exile, counters: {time: 1}}
  - at: turn 3
  - expect:
      - {player: B, life: 17}
---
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
title: A plotted card is free, but only as a sorcery on a later turn
players:
  A: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}
  B: {}
steps:
  - activate: Djinn of Fool's Fall
  - expect:
      - {cannot: {cast: Djinn of Fool's Fall}}
  - {cast: Djinn of Fool's Fall, at: turn 3}
  - expect:
      - {card: Island, tapped: true, count: 0}
---
title: A warped creature is exiled and can be cast on a later turn
players:
  A: {battlefield: [5 Plains], hand: [Knight Luminary]}
  B: {}
steps:
  - {cast: Knight Luminary, using: warp}
  - at: turn 3
  - expect:
      - {card: Knight Luminary, zone: exile}
      - {can: {cast: Knight Luminary}}
      - {cannot: {cast: Knight Luminary, using: warp}}
---
title: A foretell cost that is a reduced mana cost takes nothing off a kicker
players:
  A: {battlefield: [Dream Devourer, 5 Swamp], hand: [Ghastly Gloomhunter], choices: [yes]}
steps:
  - {activate: Ghastly Gloomhunter, ability: foretell}
  - {at: turn 3, cast: Ghastly Gloomhunter}
  - resolve: all
  - expect: [{card: Swamp, tapped: true, count: 5}, {card: Ghastly Gloomhunter, counters: {+1/+1: 2}}]
