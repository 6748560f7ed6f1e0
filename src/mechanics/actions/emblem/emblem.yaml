title: An emblem outlasts its planeswalker, and serves only its owner
players:
  A: {battlefield: ["Gideon, Ally of Zendikar", Memnite]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: "Gideon, Ally of Zendikar", ability: "-4"}
  - resolve: all
  - expect: [{card: "Gideon, Ally of Zendikar", zone: graveyard}, {card: Memnite, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
title: An emblem's activated ability works from the command zone
players:
  A: {battlefield: [{card: Ob Nixilis of the Black Oath, counters: {loyalty: 8}}, Hill Giant, 2 Swamp]}
  B: {}
steps:
  - {activate: Ob Nixilis of the Black Oath, ability: "-8"}
  - activate: Ob Nixilis of the Black Oath Emblem
  - resolve: all
  - expect: [{player: A, life: 23}, {zone: hand, player: A, count: 3}]
