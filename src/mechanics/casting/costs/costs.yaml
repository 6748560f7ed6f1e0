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
