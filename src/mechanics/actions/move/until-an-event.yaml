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
---
title: "Lagrella's counters go only on its controller's returning card"
mana: enough
players:
  A: {hand: ["Lagrella, the Magpie"], battlefield: [Hill Giant], choices: [Hill Giant, Grizzly Bears]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - cast: "Lagrella, the Magpie"
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}, {card: Grizzly Bears, pt: 2/2}]
---
title: "Colfenor's Urn counts a card that has left exile"
mana: enough
players:
  A: {battlefield: [Colfenor's Urn, 3 Serra Angel]}
  B: {}
steps:
  - effect: "Destroy all creatures."
  - effect: "Put an exiled card you own into your hand."
  - at: turn 1 end
  - resolve: all
  - expect: [{card: Serra Angel, count: 2}]
