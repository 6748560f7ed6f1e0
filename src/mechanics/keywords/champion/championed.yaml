title: Mistbind Clique taps the lands once it has championed a Faerie
players:
  A: {hand: [Mistbind Clique], battlefield: [Scryb Sprites], mana: enough, choices: [yes, B]}
  B: {battlefield: [2 Forest]}
steps:
  - cast: Mistbind Clique
  - resolve: all
  - expect: [{card: Scryb Sprites, zone: exile}, {card: Forest, tapped: true, count: 2}]
---
title: A Faerie that is exiled by something else is not championed
players:
  A: {battlefield: [Mistbind Clique, Scryb Sprites], hand: [Swords to Plowshares], mana: enough}
steps:
  - {cast: Swords to Plowshares, targets: [Scryb Sprites]}
  - resolve: all
  - expect: [{triggered: Mistbind Clique, count: 0}]
