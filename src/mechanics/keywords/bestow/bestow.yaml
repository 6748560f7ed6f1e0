title: A bestowed Aura becomes a creature when its host dies
players:
  A: {battlefield: [5 Mountain, Memnite], hand: [Nyxborn Rollicker, Shock]}
  B: {}
steps:
  - {cast: Nyxborn Rollicker, using: bestow, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/2}
      - {card: Nyxborn Rollicker, isNot: creature}
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Nyxborn Rollicker, is: creature, isNot: Aura}
---
title: A bestowed spell whose target is gone resolves as a creature
players:
  A: {battlefield: [5 Mountain, Memnite], hand: [Nyxborn Rollicker, Shock]}
  B: {}
steps:
  - {cast: Nyxborn Rollicker, using: bestow, targets: [Memnite]}
  - {cast: Shock, targets: [Memnite], respond: true}
  - resolve: all
  - expect:
      - {card: Nyxborn Rollicker, is: creature}
      - {cites: 702.103e}
