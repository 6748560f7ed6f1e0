title: The sacrificed creature is remembered
players:
  A: {battlefield: [2 Mountain, Hill Giant], hand: [Fling]}
  B: {}
steps:
  - {cast: Fling, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 17}
      - {card: Hill Giant, zone: graveyard}
---
title: An alternative cost needs another card
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {hand: [Force of Will, Opt, Force of Will]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Force of Will, targets: [Shock], respond: true}
  - {cast: Lightning Bolt, targets: [B]}
  - expect:
      - {cannot: {cast: Force of Will}}
      - {player: B, life: 19}
---
title: Creatures are tapped for the mana of a waterbend cost
players:
  A: {battlefield: [Island, 2 Memnite, Flexible Waterbender]}
  B: {}
steps:
  - activate: Flexible Waterbender
  - resolve: all
  - expect:
      - {card: Flexible Waterbender, pt: 5/2}
      - {cannot: {activate: Flexible Waterbender}}
