title: "What follows \"if you pay\" happens after the payment"
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Cyclone], choices: [yes]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: B, life: 19}, {card: Cyclone}]
---
title: Without the payment it does not
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Cyclone], choices: [no]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: B, life: 20}, {card: Cyclone, zone: graveyard}]
---
title: Any player's payment is enough
mana: enough
players:
  A: {hand: [Rhystic Scrying], choices: [no]}
  B: {choices: [yes]}
steps:
  - {cast: Rhystic Scrying}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
---
title: If nobody pays, nothing is discarded
mana: enough
players:
  A: {hand: [Rhystic Scrying]}
  B: {}
steps:
  - {cast: Rhystic Scrying}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: Each player counts the mana that they paid themselves
mana: enough
players:
  A: {battlefield: [Liege of the Hollows], choices: [yes, X=2]}
  B: {choices: [yes, X=1]}
steps:
  - {effect: Destroy all creatures.}
  - resolve: all
  - expect: [{card: Squirrel, player: A, count: 2}, {card: Squirrel, player: B, count: 1}]
