title: Stangg's Twin gets copies of what is attached to Stangg, and all go at the end step
mana: enough
players:
  A: {battlefield: ["Stangg, Echo Warrior", {card: Bonesplitter, attachedTo: "Stangg, Echo Warrior"}]}
steps:
  - attack: ["Stangg, Echo Warrior"]
  - resolve: all
  - expect: [{card: Stangg Twin, pt: 5/4}]
  - at: end
  - resolve: all
  - expect: [{card: Stangg Twin, count: 0}, {card: Bonesplitter, count: 1}]
---
title: A creature throws the Rock that equips it, and no other
mana: enough
players:
  A: {battlefield: ["Toggo, Goblin Weaponsmith", Hill Giant], hand: [Forest]}
steps:
  - play: Forest
  - resolve: all
  - {activate: Rock, targets: [Hill Giant]}
  - {activate: Hill Giant, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Rock, count: 0}, {card: "Toggo, Goblin Weaponsmith"}, {card: Hill Giant, tapped: true}]
