title: Only the creatures of the chosen sector get counters
players:
  A: {battlefield: [Space Beleren, Grizzly Bears, Hill Giant], choices: [alpha, beta, beta]}
  B: {}
steps:
  - {activate: Space Beleren, ability: "-1"}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, pt: 4/4}]
---
title: A creature of another sector can't block
players:
  A: {battlefield: [Space Beleren, Grizzly Bears], choices: [alpha]}
  B: {battlefield: [Hill Giant], choices: [gamma]}
steps:
  - {activate: Space Beleren, ability: "+1"}
  - attack: Grizzly Bears
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}], attempt: true}
  - {at: main2, expect: [{player: B, life: 18}]}
