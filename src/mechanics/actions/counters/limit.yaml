title: "Counters past a permanent's limit are never put on it"
mana: enough
players:
  A: {battlefield: [{card: Rasputin Dreamweaver, counters: {dream: 6}}]}
  B: {}
steps:
  - {effect: "Put three dream counters on target creature. You gain life equal to the number of dream counters on that creature.", targets: [Rasputin Dreamweaver]}
  - expect: [{player: A, life: 27}]
---
title: "Those that it has already go as a state-based action"
mana: enough
players:
  A: {battlefield: [{card: Rasputin Dreamweaver, counters: {dream: 9}}]}
  B: {}
steps:
  - expect: [{card: Rasputin Dreamweaver, counters: {dream: 7}}, {cites: 704.5r}]
