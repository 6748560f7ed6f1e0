title: One creature can block in spite of landwalk, and another can't
mana: enough
players:
  A: {battlefield: [Bog Wraith]}
  B: {battlefield: [Swamp, Hill Giant, Grizzly Bears, {card: Street Savvy, attachedTo: Hill Giant}]}
steps:
  - {attack: [Bog Wraith]}
  - expect: [{can: {block: [{card: Hill Giant, attacker: Bog Wraith}]}}, {cannot: {block: [{card: Grizzly Bears, attacker: Bog Wraith}]}}]
---
title: Landwalk of the types of a sacrificed land
mana: enough
players:
  A: {battlefield: [Excavator, Island, Hill Giant]}
steps:
  - {activate: Excavator, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, has: islandwalk, lacks: swampwalk}]
