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
