title: A replacement for the next time applies to one event only
players:
  A: {battlefield: [Words of Worship, Plains, 3 Island], hand: [Divination]}
  B: {}
steps:
  - activate: Words of Worship
  - cast: Divination
  - resolve: all
  - expect: [{player: A, life: 25}, {zone: hand, player: A, count: 1}]
---
title: Two replacements that each double a draw each apply once to every card
players:
  A: {battlefield: [2 Thought Reflection, Island], hand: [Reach Through Mists]}
  B: {}
steps:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: A creature that was cast enters, and one that was not is exiled instead
players:
  A: {battlefield: [Containment Priest, 4 Swamp], hand: [Memnite, Zombify], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Memnite
  - {cast: Zombify, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Memnite}, {card: Hill Giant, zone: exile}]
---
title: Losing the game can be replaced
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 2, battlefield: [Exquisite Archangel]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 20, lost: false}, {card: Exquisite Archangel, zone: exile}]
