title: Tainted Pact stops at the second card of one name
mana: enough
players:
  A: {hand: [Tainted Pact], library: [Forest, Island, Forest, Shock], choices: [no, no]}
steps:
  - {cast: Tainted Pact}
  - resolve: all
  - expect: [{zone: exile, count: 3}, {zone: hand, player: A, count: 0}]
---
title: Tainted Pact stops when a card is taken
mana: enough
players:
  A: {hand: [Tainted Pact], library: [Forest, Island, Swamp], choices: [no, yes]}
steps:
  - {cast: Tainted Pact}
  - resolve: all
  - expect: [{zone: exile, count: 1}, {card: Island, zone: hand}]
---
title: Professor Onyx asks each opponent seven times
players:
  A: {battlefield: [{card: Professor Onyx, counters: {loyalty: 9}}]}
  B: {hand: [2 Forest]}
  C: {hand: [6 Island]}
steps:
  - {activate: Professor Onyx, ability: "-8"}
  - resolve: all
  - expect: [{player: B, life: 5}, {player: C, life: 17}, {player: A, life: 20}]
---
title: Sword-Point Diplomacy exiles the cards that were paid for
mana: enough
players:
  A: {hand: [Sword-Point Diplomacy], library: [Forest, Island, Swamp]}
  B: {choices: [yes, no, no]}
steps:
  - {cast: Sword-Point Diplomacy}
  - resolve: all
  - expect: [{zone: exile, count: 1}, {zone: hand, player: A, count: 2}, {player: B, life: 17}]
---
title: Helm of Obedience stops at a creature card, or at X cards
mana: enough
players:
  A: {battlefield: [{card: Helm of Obedience, id: first}, {card: Helm of Obedience, id: second}]}
  B: {library: [Forest, Forest, Forest, Hill Giant, Island]}
steps:
  - {activate: first, x: 2, targets: [B]}
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 2}, {card: Helm of Obedience, count: 2}]
  - {activate: second, x: 5, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Island, zone: library}, {card: Helm of Obedience, count: 1}]
---
title: With Leyline of the Void, Helm of Obedience exiles the whole library
mana: enough
players:
  A: {battlefield: [Helm of Obedience, Leyline of the Void]}
  B: {library: [Forest, Hill Giant, Island]}
steps:
  - {activate: Helm of Obedience, x: 1, targets: [B]}
  - resolve: all
  - expect: [{zone: exile, count: 3}, {card: Helm of Obedience}]
