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
