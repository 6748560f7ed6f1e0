title: "Palace Jailer's prisoner stays away when the Jailer dies"
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Palace Jailer
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
---
title: "Palace Jailer's prisoner returns when an opponent becomes the monarch"
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Palace Jailer
  - {effect: "You become the monarch.", by: B}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: "Nothing is exiled if an opponent became the monarch in response"
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Palace Jailer
  - resolve: 1
  - {effect: "You become the monarch.", by: B, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: "Recommission gives a counter only to a creature"
mana: enough
players:
  A: {hand: [2 Recommission], graveyard: [Sol Ring, Grizzly Bears]}
  B: {}
steps:
  - {cast: Recommission, targets: [Sol Ring]}
  - {cast: Recommission, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Sol Ring, counters: {+1/+1: 0}}, {card: Grizzly Bears, pt: 3/3}]
