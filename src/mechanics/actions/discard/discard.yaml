title: Thoughtseize's caster picks the card from the revealed hand
players:
  A: {battlefield: [Swamp], hand: [Thoughtseize], choices: [Hill Giant]}
  B: {hand: [Forest, Grizzly Bears, Hill Giant]}
steps:
  - {cast: Thoughtseize, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {player: B, zone: hand, count: 2}, {player: A, life: 18}]
---
title: Windfall draws the most that any one player discarded
players:
  A: {battlefield: [3 Island], hand: [Windfall, Forest]}
  B: {hand: [3 Forest]}
steps:
  - cast: Windfall
  - resolve: all
  - expect: [{player: A, zone: hand, count: 3}, {player: B, zone: hand, count: 3}]
---
title: Dodecapod lands only when an opponent makes its owner discard it
players:
  A: {battlefield: [3 Swamp, Mountain], hand: [Mind Rot, Faithless Looting, Dodecapod], choices: [Dodecapod]}
  B: {hand: [Dodecapod]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - cast: Faithless Looting
  - resolve: all
  - expect: [{card: Dodecapod, player: B}, {card: Dodecapod, player: A, zone: graveyard}]
---
title: Bruvac doubles an opponent's mill and not his controller's
players:
  A: {battlefield: [2 Island, Bruvac the Grandiloquent], hand: [2 Tome Scour]}
  B: {}
steps:
  - {cast: Tome Scour, targets: [B]}
  - {cast: Tome Scour, targets: [A]}
  - resolve: all
  - expect: [{card: Wastes, player: B, zone: graveyard, count: 10}, {card: Wastes, player: A, zone: graveyard, count: 5}]
---
title: "Circling Vultures is discarded as a special action"
mana: enough
players:
  A: {hand: [Circling Vultures]}
  B: {}
steps:
  - activate: Circling Vultures
  - resolve: all
  - expect: [{card: Circling Vultures, zone: graveyard}]
