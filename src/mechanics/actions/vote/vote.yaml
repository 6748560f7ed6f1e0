title: A tied vote takes the side that the card names
players: {A: {battlefield: [2 Swamp], hand: [Tyrant's Choice], choices: [death]}, B: {battlefield: [Grizzly Bears], choices: [torture]}}
steps:
  - cast: Tyrant's Choice
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Grizzly Bears}]
---
title: The side with more votes happens
players: {A: {battlefield: [2 Swamp], hand: [Tyrant's Choice], choices: [death]}, B: {battlefield: [Grizzly Bears], choices: [death]}}
steps:
  - cast: Tyrant's Choice
  - resolve: all
  - expect: [{player: B, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: A villainous choice may be one that does nothing
players: {A: {battlefield: [The Dalek Emperor]}, B: {}}
steps:
  - {at: main2, expect: [{card: Dalek, count: 0}, {cites: 701.55a}]}
---
title: Without a wild vote nothing is revealed, and each free vote lets a card in
players:
  A: {mana: enough, hand: [Selvala's Stampede, Hill Giant, Grizzly Bears], library: [Serra Angel], choices: [free, Hill Giant, Grizzly Bears]}
  B: {choices: [free]}
steps:
  - cast: Selvala's Stampede
  - resolve: all
  - expect: [{card: Serra Angel, zone: library}, {player: A, zone: battlefield, count: 2}]
---
title: Each wild vote finds a creature card
players:
  A: {mana: enough, hand: [Selvala's Stampede], library: [Serra Angel, Forest, Hill Giant, Grizzly Bears], choices: [wild]}
  B: {choices: [wild]}
steps:
  - cast: Selvala's Stampede
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: library}, {player: A, zone: battlefield, count: 2}]
---
title: A guilty verdict puts the exiled cards into their owners' libraries
players:
  A: {mana: enough, hand: [Trial of a Time Lord], choices: [guilty]}
  B: {battlefield: [Hill Giant], choices: [guilty]}
steps:
  - cast: Trial of a Time Lord
  - resolve: all
  - {effect: "Put three lore counters on each Saga."}
  - resolve: all
  - expect: [{card: Hill Giant, zone: library}]
---
title: Each voter gives up a creature of their own
players:
  A: {mana: enough, hand: [Elrond of the White Council], choices: [aid]}
  B: {battlefield: [Hill Giant], choices: [fellowship]}
  C: {battlefield: [Grizzly Bears], choices: [fellowship]}
steps:
  - cast: Elrond of the White Council
  - resolve: all
  - expect: [{card: Hill Giant, player: A, pt: 4/4}, {card: Grizzly Bears, player: A, pt: 3/3}]
