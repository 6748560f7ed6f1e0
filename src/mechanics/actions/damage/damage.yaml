title: Divided damage keeps its shares when one target is gone
players:
  A: {battlefield: [3 Mountain], hand: [Arc Lightning]}
  B: {battlefield: [Llanowar Elves, Mountain], hand: [Shock]}
steps:
  - {cast: Arc Lightning, targets: [Llanowar Elves, B]}
  - {cast: Shock, targets: [Llanowar Elves], respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Damage to two things at once is one gain of life
players:
  A: {battlefield: [Brothers of Fire, Ajani's Pridemate, 3 Mountain, {card: Basilisk Collar, attachedTo: Brothers of Fire}]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {activate: Brothers of Fire, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {player: A, life: 21}
      - {card: Ajani's Pridemate, pt: 3/3}
      - {card: Craw Wurm, zone: graveyard}
      - {cites: 702.15b}
      - {cites: 702.2b}
---
title: Something that deals damage to many triggers once, for the total
players:
  A: {battlefield: [Pestilence Demon, Swamp, {card: Spirit Link, attachedTo: Pestilence Demon}]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - activate: Pestilence Demon
  - resolve: 1
  - expect: [{zone: stack, count: 1}]
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: Excess damage goes to the controller, counting damage already marked
players:
  A: {battlefield: [3 Mountain], hand: [Flame Spill]}
  B: {battlefield: [{card: Hill Giant, damage: 2}]}
steps:
  - {cast: Flame Spill, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: B, life: 17}, {cites: 120.4a}]
---
title: Each creature deals its own damage to its own controller
players:
  A: {battlefield: [2 Mountain, Swamp, Grizzly Bears], hand: [Rakdos Charm]}
  B: {battlefield: [2 Hill Giant]}
steps:
  - {cast: Rakdos Charm, modes: [3]}
  - resolve: all
  - expect: [{player: A, life: 19}, {player: B, life: 18}]
---
title: Only a creature that was dealt damage this turn is a legal target
players:
  A: {battlefield: [Swamp, Mountain], hand: [Fatal Blow, Shock]}
  B: {battlefield: [Craw Wurm]}
steps:
  - expect: [{cannot: {cast: Fatal Blow}}]
  - {cast: Shock, targets: [Craw Wurm]}
  - {cast: Fatal Blow, targets: [Craw Wurm]}
  - resolve: all
  - expect: [{card: Craw Wurm, zone: graveyard}]
