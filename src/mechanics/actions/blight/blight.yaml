title: Blight as a cost needs a creature
cards:
  - {name: Bitter Well, type_line: Artifact, oracle_text: "Blight 1: Draw a card."}
players: {A: {battlefield: [Bitter Well, Bronze Sable]}, B: {}}
steps:
  - activate: Bitter Well
  - resolve: all
  - expect: [{card: Bronze Sable, count: 0}, {cannot: {activate: Bitter Well}}]
---
title: A player blights a creature of their own
players: {A: {battlefield: [3 Swamp], hand: [Chaos Spewer]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Chaos Spewer
  - resolve: all
  - expect: [{card: Chaos Spewer, counters: {-1/-1: 2}}, {card: Grizzly Bears, pt: 2/2}]
