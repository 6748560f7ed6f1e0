title: Archangel of Strife goes by each player's own choice
mana: enough
players:
  A: {hand: [Archangel of Strife], choices: [war]}
  B: {battlefield: [Grizzly Bears], choices: [peace]}
steps:
  - cast: Archangel of Strife
  - resolve: all
  - expect: [{card: Archangel of Strife, pt: 9/6}, {card: Grizzly Bears, pt: 2/5}]
---
title: Blitzwing gains one of its two abilities at random
mana: enough
seed: 0
players:
  A: {battlefield: ["Blitzwing, Adaptive Assailant"]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: "Blitzwing, Adaptive Assailant", has: indestructible, lacks: flying}]
---
title: Long List of the Ents helps the next creature of the noted type
mana: enough
players:
  A: {hand: [Long List of the Ents, Hill Giant, Grizzly Bears], choices: [Bear]}
steps:
  - cast: Long List of the Ents
  - cast: Hill Giant
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, pt: 3/3}]
---
title: Only the spell's controller bids against Mages' Contest
mana: enough
players:
  A: {hand: [Divination]}
  B: {hand: [Mages' Contest]}
  C: {choices: [yes]}
steps:
  - cast: Divination
  - {cast: Mages' Contest, by: B, targets: [Divination], respond: true}
  - resolve: all
  - expect: [{player: B, life: 19}, {player: C, life: 20}, {zone: hand, player: A, count: 0}]
