title: Devotion counts hybrid symbols, and only your own permanents
players:
  A: {battlefield: [5 Swamp, Nightveil Specter], hand: [Gray Merchant of Asphodel]}
  B: {battlefield: [Hypnotic Specter]}
steps:
  - cast: Gray Merchant of Asphodel
  - resolve: all
  - expect: [{player: B, life: 15}, {player: A, life: 25}]
---
title: A God is no creature while devotion is too low
players:
  A: {battlefield: ["Erebos, God of the Dead", Hypnotic Specter]}
  B: {}
steps:
  - expect: [{card: "Erebos, God of the Dead", isNot: creature}]
---
title: Altar of the Pantheon adds one to devotion
mana: enough
players:
  A: {battlefield: [Altar of the Pantheon], hand: [Gray Merchant of Asphodel]}
  B: {}
steps:
  - cast: Gray Merchant of Asphodel
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: What is added to devotion counts for a chosen colour too
players:
  A: {battlefield: ["Nykthos, Shrine to Nyx", 2 Wastes, Elvish Warrior, {card: Altar of the Pantheon, tapped: true}], choices: [green]}
  B: {}
steps:
  - {activate: "Nykthos, Shrine to Nyx", ability: "{2}"}
  - expect: [{player: A, mana: "{G}{G}{G}"}]
