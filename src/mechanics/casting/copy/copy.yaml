title: A copy keeps X, takes a new target and is not cast
players:
  A: {battlefield: [4 Mountain], hand: [Blaze]}
  B: {battlefield: [2 Island, Young Pyromancer], hand: [Twincast], choices: [yes, A]}
steps:
  - {cast: Blaze, x: 3, targets: [B]}
  - {cast: Twincast, targets: [Blaze], respond: true}
  - resolve: all
  - expect:
      - {player: A, life: 17}
      - {player: B, life: 17}
      - {card: Elemental, count: 1}
---
title: A copy of a card is cast, and the card stays in exile
players:
  A: {battlefield: [4 Mountain], hand: [Isochron Scepter, Lightning Bolt], choices: [Lightning Bolt, yes, yes, B]}
  B: {}
steps:
  - cast: Isochron Scepter
  - activate: Isochron Scepter
  - resolve: all
  - expect:
      - {player: B, life: 17}
      - {card: Lightning Bolt, zone: exile, count: 1}
---
title: A spell is copied for each other creature that it could target
players:
  A: {battlefield: [Forest, "Zada, Hedron Grinder", Memnite, Argothian Enchantress], hand: [Giant Growth]}
  B: {}
steps:
  - {cast: Giant Growth, targets: ["Zada, Hedron Grinder"]}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 4/4}
      - {card: Argothian Enchantress, pt: 0/1}
