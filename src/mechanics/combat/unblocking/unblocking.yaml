title: What only the removed creature blocked becomes unblocked
flips: [lose]
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Ydwen Efreet]}
steps:
  - {attack: [Hill Giant]}
  - {block: [{card: Ydwen Efreet, attacker: Hill Giant}]}
  - {at: main2}
  - expect: [{player: B, life: 17}]
---
title: What has had another blocker stays blocked, though that one is gone
flips: [lose]
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Ydwen Efreet, Grizzly Bears]}
steps:
  - {attack: [Hill Giant]}
  - {block: [{card: Ydwen Efreet, attacker: Hill Giant}, {card: Grizzly Bears, attacker: Hill Giant}]}
  - {effect: Destroy target creature., targets: [Grizzly Bears], respond: true}
  - {at: main2}
  - expect: [{player: B, life: 20}]
