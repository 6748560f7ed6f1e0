title: Thijarian Witness sees a lone attacker die, but not two blockers that die with it
mana: enough
players:
  A: {battlefield: [Thijarian Witness, Craw Wurm]}
  B: {battlefield: [Grizzly Bears, Runeclaw Bear]}
steps:
  - attack: [Craw Wurm]
  - block: [{card: Grizzly Bears, attacker: Craw Wurm}, {card: Runeclaw Bear, attacker: Craw Wurm}]
  - at: main2
  - expect: [{card: Craw Wurm, zone: exile}, {card: Clue, count: 1}]
---
title: Rasputin gets a counter only if it did not have to untap
mana: enough
players:
  A: {battlefield: [{card: Rasputin Dreamweaver, tapped: true, counters: {dream: 3}}]}
steps:
  - at: turn 3
  - expect: [{card: Rasputin Dreamweaver, counters: {dream: 3}}]
  - at: turn 5
  - expect: [{card: Rasputin Dreamweaver, counters: {dream: 4}}]
---
title: Rasputin keeps no more than seven dream counters
mana: enough
players:
  A: {battlefield: [Doubling Season], hand: [Rasputin Dreamweaver]}
steps:
  - cast: Rasputin Dreamweaver
  - resolve: all
  - expect: [{card: Rasputin Dreamweaver, counters: {dream: 7}}]
