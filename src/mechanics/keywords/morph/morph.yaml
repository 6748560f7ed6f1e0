title: Under Humility there is no morph cost to pay
players:
  A: {battlefield: [5 Forest, {card: Den Protector, faceDown: true}, Humility]}
  B: {}
steps:
  - expect: [{cannot: {activate: face-down}}]
---
title: The X of a morph cost is its trigger's X
players:
  A: {battlefield: [{card: Bane of the Living, faceDown: true}, 4 Swamp]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {activate: face-down, x: 2}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 1/1}]
