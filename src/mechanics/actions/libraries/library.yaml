title: The rest are the cards that were looked at and not taken
players:
  A: {battlefield: [3 Island], hand: [Forbidden Alchemy], library: [Forest, Swamp, Plains, Mountain, Wastes], choices: [Plains]}
  B: {}
steps:
  - cast: Forbidden Alchemy
  - resolve: all
  - expect: [{card: Plains, zone: hand}, {player: A, zone: graveyard, count: 4}, {player: A, zone: library, count: 1}]
---
title: Hermit Druid reveals as far as the first basic land
players:
  A: {battlefield: [Forest, Hermit Druid], library: [Opt, Memnite, Swamp, Plains]}
  B: {}
steps:
  - activate: Hermit Druid
  - resolve: all
  - expect: [{card: Swamp, zone: hand}, {player: A, zone: graveyard, count: 2}, {card: Plains, zone: library}]
