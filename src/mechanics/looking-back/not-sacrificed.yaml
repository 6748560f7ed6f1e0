title: Only an artifact that was not sacrificed counts
mana: enough
players:
  A: {battlefield: [Urza's Miter, Sol Ring, Ornithopter]}
steps:
  - {effect: Sacrifice a creature.}
  - expect: [{triggered: Urza's Miter, count: 0}]
  - {effect: Destroy target artifact., targets: [Sol Ring]}
  - expect: [{triggered: Urza's Miter, count: 1}]
---
title: "Damage that is dealt in several parts is all dealt \"this way\""
mana: enough
players:
  A: {hand: [Serpentine Spike]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Serra Angel, Runeclaw Bear]}
steps:
  - {cast: Serpentine Spike, targets: [Grizzly Bears, Hill Giant, Serra Angel]}
  - {effect: Destroy all creatures.}
  - expect: [{zone: exile, count: 3}, {card: Runeclaw Bear, zone: graveyard}]
