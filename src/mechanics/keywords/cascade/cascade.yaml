title: Cascade passes over lands and cards that cost as much
players:
  A: {battlefield: [2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Forest, Hill Giant, Grizzly Bears, Memnite]}
  B: {}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect:
      - {card: Grizzly Bears}
      - {zone: library, player: A, count: 3}
      - {zone: exile, count: 0}
---
title: A discovered card that is not cast goes to hand
players:
  A: {battlefield: [4 Mountain], hand: [Geological Appraiser], library: [Hill Giant, Grizzly Bears], choices: [no]}
  B: {}
steps:
  - cast: Geological Appraiser
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: hand}
      - {card: Hill Giant, zone: library}
---
title: Ripple casts only cards of the same name
players:
  A: {battlefield: [2 Mountain], hand: [Surging Flame], library: [Shock, Surging Flame, 8 Wastes], choices: [yes, yes, B]}
  B: {}
steps:
  - {cast: Surging Flame, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 16}
      - {card: Shock, zone: library}
