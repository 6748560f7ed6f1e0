title: Each player may cast only one spell under Rule of Law
players:
  A: {battlefield: [2 Mountain, Rule of Law], hand: [2 Shock]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
steps:
  - {cast: Shock, targets: [B]}
  - expect:
      - {cannot: {cast: Shock}}
      - {can: {cast: Lightning Bolt}}
---
title: Null Rod stops an artifact's mana ability
players:
  A: {battlefield: [Sol Ring, Null Rod, Forest], hand: [Grizzly Bears]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Grizzly Bears}}
      - {can: {activate: Forest}}
---
title: An opponent who is held to sorcery timing can still cast an instant in their own main phase
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: ["Teferi, Time Raveler"]}
steps:
  - expect:
      - {can: {cast: Shock}}
  - at: end
  - expect:
      - {cannot: {cast: Shock}}
---
title: Conqueror's Flail stops spells only while attached and in its controller's turn
players:
  A: {battlefield: [Grizzly Bears, {card: Conqueror's Flail, attachedTo: Grizzly Bears}]}
  B: {mana: enough, hand: [Opt]}
steps:
  - expect: [{cannot: {cast: Opt, by: B}}]
  - at: turn 2 main1
  - expect: [{can: {cast: Opt, by: B}}]
