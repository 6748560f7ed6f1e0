title: Ashnod's Altar is used as often as the cost takes
players:
  A: {battlefield: [Ashnod's Altar, 25 Ornithopter, Mountain], hand: [Blaze]}
  B: {life: 60}
steps:
  - expect: [{cannot: {cast: Blaze, x: 51, targets: [B]}}]
  - {cast: Blaze, x: 50, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 10}]
---
title: A storage land gives up all of its 24 counters
players:
  A: {battlefield: [{card: Mercadian Bazaar, counters: {storage: 24}}], hand: [Blaze]}
  B: {life: 30}
steps:
  - {cast: Blaze, x: 23, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 7}]
---
title: Two Goblins feed Prismite for one blue mana
players:
  A: {battlefield: [Skirk Prospector, Raging Goblin, Prismite], hand: [Opt, Counterspell, Divination]}
  B: {}
steps:
  - expect: [{can: {cast: Opt}}, {cannot: {cast: Divination}}]
---
title: Skirk Prospector sacrifices itself last
players:
  A: {battlefield: [Skirk Prospector, 3 Raging Goblin, 2 Goblin Piker], hand: [Blaze]}
  B: {}
steps:
  - {cast: Blaze, x: 5, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 15}]
---
title: "Life can pay for the cost of a mana ability in the middle of a payment"
players:
  A: {hand: [Trinisphere, Forest], battlefield: ["K'rrik, Son of Yawgmoth", Bog Witch]}
  B: {}
steps:
  - cast: Trinisphere
  - expect: [{player: A, life: 18}]
---
title: "Many effects that change mana alike are not tried in every order"
players:
  A: {hand: [Dark Ritual], battlefield: [Forest, 12 Infernal Darkness, 12 Mana Reflection]}
  B: {}
steps:
  - expect: [{can: {cast: Dark Ritual}}]
