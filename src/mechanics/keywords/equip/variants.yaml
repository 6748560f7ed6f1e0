title: Equip planeswalker attaches to what is not yet a creature
mana: enough
players:
  A: {battlefield: ["Luxior, Giada's Gift", Jace Beleren]}
steps:
  - {activate: "Luxior, Giada's Gift", ability: Equip planeswalker, targets: [Jace Beleren]}
  - resolve: all
  - expect: [{card: Jace Beleren, pt: 3/3, is: Creature, isNot: Planeswalker}, {can: {activate: Jace Beleren, ability: "+2"}}]
---
title: An Equipment that does not make the planeswalker a creature falls off
mana: enough
cards: [{name: Loose Crown, mana_cost: "{1}", type_line: Artifact — Equipment, oracle_text: "Equip planeswalker {1}"}]
players:
  A: {battlefield: [Loose Crown, Jace Beleren]}
steps:
  - {activate: Loose Crown, targets: [Jace Beleren]}
  - resolve: all
  - expect: [{card: Loose Crown, attachedTo: Jace Beleren, count: 0}]
