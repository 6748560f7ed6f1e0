title: "Summoner's Egg turns its card over to see what it is"
mana: enough
players:
  A: {hand: [Summoner's Egg, Hill Giant]}
  B: {}
steps:
  - cast: Summoner's Egg
  - {effect: "Destroy target creature.", targets: [Summoner's Egg]}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: "A card that Bane Alley Broker's controller may look at stays face down"
mana: enough
players:
  A: {battlefield: [Bane Alley Broker]}
  B: {}
steps:
  - {activate: Bane Alley Broker, ability: "{T}"}
  - resolve: all
  - expect: [{card: face-down, zone: exile}]
