title: Balduvian Warlord moves a blocker, and what it alone blocked gets through
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears, Balduvian Warlord], choices: [Grizzly Bears]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Hill Giant, Grizzly Bears]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
  - {activate: Balduvian Warlord, targets: [Wall of Stone]}
  - at: main2
  - expect: [{player: B, life: 17}, {card: Wall of Stone, damage: 2}]
---
title: After False Orders a creature stays blocked if another has blocked it
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [False Orders], choices: [no]}
  B: {battlefield: [Wall of Stone, Ornithopter]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Wall of Stone, attacker: Hill Giant}, {card: Ornithopter, attacker: Hill Giant}]
  - {effect: Destroy target creature., targets: [Ornithopter]}
  - {cast: False Orders, targets: [Wall of Stone]}
  - at: main2
  - expect: [{player: B, life: 20}, {card: Wall of Stone, damage: 0}]
