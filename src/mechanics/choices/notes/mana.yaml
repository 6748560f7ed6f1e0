title: Jeweled Amulet gives back the type of mana that was spent on it
players:
  A: {battlefield: [Jeweled Amulet, Island]}
steps:
  - {activate: Jeweled Amulet, ability: "{1}"}
  - {at: turn 3, activate: Jeweled Amulet, ability: "{T}"}
  - expect: [{player: A, mana: "{U}"}]
---
title: Jeweled Amulet makes no mana if no type was noted
players:
  A: {battlefield: [{card: Jeweled Amulet, counters: {charge: 1}}]}
steps:
  - {activate: Jeweled Amulet, ability: "{T}"}
  - expect: [{player: A, mana: ""}]
