title: "Friends search and foes sacrifice"
mana: enough
players:
  A: {hand: [Pir's Whim], battlefield: [Sol Ring]}
  B: {battlefield: [Mox Opal]}
steps:
  - cast: Pir's Whim
  - resolve: all
  - expect: [{card: Wastes, player: A}, {card: Sol Ring}, {card: Mox Opal, count: 0}]
---
title: "The caster may be their own foe"
mana: enough
players:
  A: {hand: [Pir's Whim], battlefield: [Sol Ring], choices: [foe, friend]}
  B: {battlefield: [Mox Opal]}
steps:
  - cast: Pir's Whim
  - resolve: all
  - expect: [{card: Wastes, player: B}, {card: Sol Ring, count: 0}, {card: Mox Opal}]
