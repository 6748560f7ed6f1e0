title: Summoner's Grimoire has an enchantment card enter attacking
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Summoner's Grimoire, attachedTo: Hill Giant}], hand: [Nyx-Fleece Ram]}
  B: {}
steps:
  - attack: [Hill Giant]
  - resolve: all
  - expect: [{card: Nyx-Fleece Ram, tapped: true, is: attacking}]
---
title: Summoner's Grimoire has another card enter as usual
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Summoner's Grimoire, attachedTo: Hill Giant}], hand: [Gray Ogre]}
  B: {}
steps:
  - attack: [Hill Giant]
  - resolve: all
  - expect: [{card: Gray Ogre, tapped: false, isNot: attacking}]
