title: A kicked spell divides the greater amount
mana: enough
players:
  A: {hand: [Pollen Remedy], battlefield: [Plains], choices: [yes]}
steps:
  - {cast: Pollen Remedy, targets: [A]}
  - {effect: "~ deals 7 damage to any target.", targets: [A]}
  - expect: [{player: A, life: 19}]
---
title: Unkicked, it divides the lesser
mana: enough
players:
  A: {hand: [Pollen Remedy]}
steps:
  - {cast: Pollen Remedy, targets: [A]}
  - {effect: "~ deals 7 damage to any target.", targets: [A]}
  - expect: [{player: A, life: 16}]
---
title: With the cost paid, red creatures still deal combat damage
mana: enough
players:
  A: {hand: [Undergrowth], battlefield: [Hill Giant, Grizzly Bears], choices: [yes]}
  B: {}
steps:
  - {cast: Undergrowth}
  - {attack: [Hill Giant, Grizzly Bears]}
  - {at: main2}
  - expect: [{player: B, life: 17}]
