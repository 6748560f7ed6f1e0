title: Captured by the Consulate draws a spell to its creature if it can
mana: enough
players:
  A: {hand: [Lightning Bolt, Lava Spike], battlefield: [Hill Giant]}
  B: {battlefield: [{card: Captured by the Consulate, attachedTo: Hill Giant}]}
steps:
  - {cast: Lava Spike, targets: [B]}
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}, {card: Hill Giant, zone: graveyard}]
---
title: Chef's Kiss turns a spell and its copy away from you and yours
mana: enough
players:
  A: {hand: [Lightning Bolt]}
  B: {battlefield: [Hill Giant], hand: [Chef's Kiss]}
steps:
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - {cast: Chef's Kiss, by: B, targets: [Lightning Bolt], respond: true}
  - resolve: all
  - expect: [{player: A, life: 14}, {card: Hill Giant, damage: 0}]
---
title: Chef's Kiss leaves the target if there is no other
mana: enough
players:
  A: {hand: [Murder]}
  B: {battlefield: [Hill Giant], hand: [Chef's Kiss]}
steps:
  - {cast: Murder, targets: [Hill Giant]}
  - {cast: Chef's Kiss, by: B, targets: [Murder], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: An opponent may charge Lightning Storm and turn it round, but only on the stack
mana: enough
players:
  A: {hand: [Lightning Storm, Forest]}
  B: {hand: [Mountain], choices: [A]}
steps:
  - expect: [{cannot: {activate: Lightning Storm}}]
  - {cast: Lightning Storm, targets: [B]}
  - {activate: Lightning Storm, by: B, respond: true}
  - resolve: all
  - expect: [{player: A, life: 15}, {player: B, life: 20}]
