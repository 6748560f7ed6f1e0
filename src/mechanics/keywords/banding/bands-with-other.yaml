title: One creature with "bands with other" is enough for a band of legends, which are blocked together
players:
  A: {battlefield: [Cathedral of Serra, "Isamaru, Hound of Konda", Barktooth Warbeard], choices: [Barktooth Warbeard]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: ["Isamaru, Hound of Konda", Barktooth Warbeard]
  - block: [{card: Wall of Stone, attacker: "Isamaru, Hound of Konda"}]
  - {at: main2, expect: [{player: B, life: 20}]}
---
title: A creature without the quality can't join that band
players:
  A: {battlefield: [Cathedral of Serra, "Isamaru, Hound of Konda", Hill Giant], choices: [Hill Giant]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: ["Isamaru, Hound of Konda", Hill Giant]
  - block: [{card: Wall of Stone, attacker: "Isamaru, Hound of Konda"}]
  - {at: main2, expect: [{player: B, life: 17}]}
