title: The greater mana value wins a clash, and a tie wins nothing
players:
  A: {battlefield: [4 Mountain], hand: [2 Lash Out], library: [Shock, Wastes], choices: [bottom]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - {cast: Lash Out, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: B, life: 17}]
  - {cast: Lash Out, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Either player's win in a clash is seen by their own permanents
players:
  A: {battlefield: [2 Mountain, Sylvan Echoes], hand: [Lash Out]}
  B: {battlefield: [Grizzly Bears, Sylvan Echoes], library: [Shock, Wastes]}
steps:
  - {cast: Lash Out, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 0}, {player: B, zone: hand, count: 1}, {player: B, life: 20}]
