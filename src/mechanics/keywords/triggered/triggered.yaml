title: Prowess triggers on a noncreature spell only
players:
  A: {battlefield: [Monastery Swiftspear, Mountain, Forest], hand: [Shock, Llanowar Elves]}
  B: {}
steps:
  - cast: Llanowar Elves
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{card: Monastery Swiftspear, pt: 2/3}, {cites: 702.108a}]
---
title: Extort drains each opponent
players:
  A: {battlefield: [Syndic of Tithes, Mountain, Plains], hand: [Shock], choices: [yes]}
  B: {}
  C: {}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 22}, {player: B, life: 17}, {player: C, life: 19}]
---
title: Undying and persist bring a creature back once
players:
  A: {battlefield: [Young Wolf, Safehold Elite, 4 Mountain], hand: [2 Pyroclasm]}
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Young Wolf, pt: 2/2}, {card: Safehold Elite, pt: 1/1}]
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Young Wolf, zone: graveyard}, {card: Safehold Elite, zone: graveyard}]
---
title: Afterlife leaves Spirits, and soulshift returns one that is cheap enough
players:
  A: {battlefield: [Ministrant of Obligation, Kami of Empty Graves, 2 Mountain], hand: [Pyroclasm], graveyard: [Lantern Kami]}
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Spirit, count: 2}, {card: Lantern Kami, zone: hand}]
---
title: Increment needs more mana than the creature's power or toughness
players:
  A: {battlefield: [Ambitious Augmenter, 3 Plains, Mountain], hand: [Shock, Sacred Nectar]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{card: Ambitious Augmenter, pt: 1/1}]
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{card: Ambitious Augmenter, pt: 2/2}]
---
title: Ingest and poisonous trigger on combat damage to a player
players:
  A: {battlefield: [Culling Drone, Virulent Sliver]}
  B: {}
steps:
  - attack: [Culling Drone, Virulent Sliver]
  - at: main2
  - expect: [{player: B, life: 17, counters: {poison: 1}}, {zone: exile, player: B, count: 1}]
---
title: Absorb prevents its amount from each source
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Lymph Sliver]}
steps:
  - {cast: Shock, targets: [Lymph Sliver]}
  - {cast: Shock, targets: [Lymph Sliver]}
  - resolve: all
  - expect: [{card: Lymph Sliver, damage: 2}, {cites: 702.64a}]
