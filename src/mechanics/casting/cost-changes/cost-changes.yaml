title: Increases come before reductions, which leave colored mana alone
players:
  A: {battlefield: [Mountain, Goblin Electromancer], hand: [Lightning Bolt, Searing Spear]}
  B: {battlefield: [Sphere of Resistance]}
steps:
  - expect:
      - {can: {cast: Lightning Bolt}}
      - {cannot: {cast: Searing Spear}}
---
title: Trinisphere is applied last
players:
  A: {battlefield: [2 Mountain, Goblin Electromancer, Trinisphere], hand: [Lightning Bolt]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Lightning Bolt}}
---
title: A reduction that depends on the target
players:
  A: {battlefield: [2 Plains], hand: [Ajani's Response]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
steps:
  - expect:
      - {can: {cast: Ajani's Response, targets: [Grizzly Bears]}}
      - {cannot: {cast: Ajani's Response, targets: [Hill Giant]}}
---
title: Life paid for a Phyrexian symbol is not mana under Trinisphere
players:
  A: {battlefield: [3 Wastes, Trinisphere, Memnite], hand: [Mutagenic Growth]}
  B: {}
steps:
  - {cast: Mutagenic Growth, targets: [Memnite]}
  - expect:
      - {card: Wastes, tapped: true, count: 3}
      - {player: A, life: 18}
