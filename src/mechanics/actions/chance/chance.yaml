title: A flip is won or lost
flips: [lose, win]
players: {A: {battlefield: [2 Bottle of Suleiman, 2 Wastes]}, B: {}}
steps:
  - activate: Bottle of Suleiman
  - resolve: all
  - expect: [{player: A, life: 15}, {card: Djinn, count: 0}]
  - activate: Bottle of Suleiman
  - resolve: all
  - expect: [{player: A, life: 15}, {card: Djinn, count: 1}]
---
title: A results table follows the one row that the roll falls in
rolls: [20]
players: {A: {battlefield: [4 Island], hand: [Contact Other Plane]}, B: {}}
steps:
  - cast: Contact Other Plane
  - resolve: all
  - expect: [{player: A, zone: hand, count: 3}, {cites: "706.2"}]
