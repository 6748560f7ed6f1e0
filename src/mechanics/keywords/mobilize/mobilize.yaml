title: Mobilize makes attacking Warriors until the end step
players: {A: {battlefield: [Shock Brigade]}, B: {}}
steps:
  - attack: Shock Brigade
  - {at: main2, expect: [{player: B, life: 18}, {card: Warrior, count: 1}]}
  - {at: turn 2, expect: [{card: Warrior, count: 0}]}
---
title: Mobilize X counts as it resolves
players: {A: {battlefield: [Avenger of the Fallen], graveyard: [3 Grizzly Bears]}, B: {}}
steps:
  - attack: Avenger of the Fallen
  - resolve: all
  - expect: [{card: Warrior, is: attacking, tapped: true, count: 3}]
