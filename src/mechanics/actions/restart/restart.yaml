title: A restarted game keeps only the exiled permanents, which can attack at once
players:
  A: {life: 3, battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}, Sol Ring]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {activate: Karn Liberated, ability: "-3", targets: [Hill Giant]}
  - {at: turn 3, activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - expect: [{zone: battlefield, count: 1}, {card: Hill Giant, player: A}, {player: A, life: 20}, {player: B, zone: hand, count: 7}]
  - attack: Hill Giant
  - {at: main2, expect: [{player: B, life: 17}, {player: A, zone: hand, count: 7}]}
---
title: Each mulligan in the new game costs a card
players: {A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}, B: {choices: [mulligan, mulligan]}}
steps:
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 7}, {player: B, zone: hand, count: 5}]
---
title: A game that is restarted with two players left is a two-player game, whose first turn has no draw
players: {A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}, B: {}, C: {}}
steps:
  - {concede: C}
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - {at: main1, expect: [{player: A, zone: hand, count: 7}]}
---
title: With three players left, the first turn has a draw
players: {A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}, B: {}, C: {}}
steps:
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - {at: main1, expect: [{player: A, zone: hand, count: 8}]}
