title: A creature that can't have flying does not gain it later
players:
  A: {battlefield: [Serra Angel, Island], hand: [Jump]}
  B: {battlefield: [Archetype of Imagination]}
steps:
  - {cast: Jump, targets: [Serra Angel]}
  - resolve: all
  - expect: [{card: Serra Angel, lacks: flying, has: vigilance}, {card: Archetype of Imagination, has: flying}]
---
title: Necrotic Ooze has activated abilities, and no others
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [Prodigal Sorcerer, Serra Angel]}
  B: {}
steps:
  - {activate: Necrotic Ooze, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}, {card: Necrotic Ooze, lacks: flying}]
---
title: The same is true for each keyword apart
start: turn 1 main1
players:
  A: {battlefield: ["Odric, Lunarch Marshal", Serra Angel]}
  B: {}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: "Odric, Lunarch Marshal", has: [flying, vigilance], lacks: [first strike, trample]}]
