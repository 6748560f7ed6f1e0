title: Scrying a card to the bottom, and drawing the next
players:
  A: {battlefield: [Island], hand: [Opt], library: [Forest, Swamp, Plains], choices: [Forest]}
  B: {}
steps:
  - cast: Opt
  - resolve: all
  - expect: [{card: Swamp, zone: hand}, {cites: 701.22a}]
---
title: Without an answer, surveil leaves the card on top
players:
  A: {battlefield: [Island], hand: [Consider], library: [Forest, Swamp]}
  B: {}
steps:
  - cast: Consider
  - resolve: all
  - expect: [{card: Forest, zone: hand}]
---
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
---
title: Fateseal puts an opponent's top card on the bottom
players:
  A: {battlefield: [5 Island], hand: [Spin into Myth], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant], library: [Forest, Swamp]}
steps:
  - {cast: Spin into Myth, targets: [Hill Giant]}
  - at: turn 2 main1
  - expect: [{card: Forest, zone: hand}, {card: Hill Giant, zone: library}, {cites: 701.29a}]
