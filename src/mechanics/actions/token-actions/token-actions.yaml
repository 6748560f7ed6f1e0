title: Amassing again grows the same Army
players:
  A: {battlefield: [4 Swamp], hand: [2 Lazotep Reaver]}
  B: {}
steps:
  - cast: Lazotep Reaver
  - cast: Lazotep Reaver
  - resolve: all
  - expect: [{card: Zombie Army, count: 1, pt: 2/2}]
---
title: Populating copies a token, and does nothing without one
players:
  A: {battlefield: [4 Plains, Grizzly Bears], hand: [2 Wake the Reflections, Raise the Alarm]}
  B: {}
steps:
  - cast: Wake the Reflections
  - cast: Raise the Alarm
  - cast: Wake the Reflections
  - resolve: all
  - expect: [{card: Soldier, count: 3}, {card: Grizzly Bears, count: 1}]
---
title: An Incubator transforms into a creature with its counters
players:
  A: {battlefield: [5 Island], hand: [Eyes of Gitaxias]}
  B: {}
steps:
  - cast: Eyes of Gitaxias
  - activate: Incubator
  - resolve: all
  - expect: [{card: Phyrexian, pt: 3/3}]
