title: Damage that one source deals at one time is added up
mana: enough
players:
  A: {battlefield: [{card: Spinneret and Spiderling, counters: {+1/+1: 3, trample: 1}}]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Spinneret and Spiderling]
  - block: [{card: Grizzly Bears, attacker: Spinneret and Spiderling}]
  - at: main2
  - expect: [{triggered: Spinneret and Spiderling, count: 1}]
---
title: Another source's damage is not added
mana: enough
players:
  A: {battlefield: [Spinneret and Spiderling, Craw Wurm]}
steps:
  - attack: [Spinneret and Spiderling, Craw Wurm]
  - at: main2
  - expect: [{triggered: Spinneret and Spiderling, count: 0}]
