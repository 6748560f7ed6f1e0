title: A token in a graveyard gives nothing, even before it ceases to exist
players:
  A: {battlefield: [{card: Wonder, token: true}, Island, Grizzly Bears]}
  B: {}
steps:
  - effect: Destroy all Incarnations. You gain 1 life for each creature with flying.
  - expect: [{player: A, life: 20}]
---
title: The card gives flying from the graveyard at once
players:
  A: {battlefield: [Wonder, Island, Grizzly Bears]}
  B: {}
steps:
  - effect: Destroy all Incarnations. You gain 1 life for each creature with flying.
  - expect: [{player: A, life: 21}]
