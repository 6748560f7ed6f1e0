title: Two creatures that fight damage each other at once
players:
  A: {battlefield: [Forest, Hill Giant], hand: [Prey Upon]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, zone: graveyard}, {cites: 701.14a}]
---
title: There is no fight when one of the two is gone
players:
  A: {battlefield: [Forest, Hill Giant], hand: [Prey Upon]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
steps:
  - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}, {cites: 701.14b}]
---
title: Each Beast fights one creature, and a doubled one fights none
mana: enough
players:
  A: {battlefield: [Doubling Season], hand: ["Ezuri's Predation"]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - cast: Ezuri's Predation
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 2}, {card: Phyrexian Beast, damage: 0, count: 2}, {card: Phyrexian Beast, damage: 3, count: 1}]
