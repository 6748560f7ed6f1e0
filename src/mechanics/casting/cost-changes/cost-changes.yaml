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
