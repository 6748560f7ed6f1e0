title: Jade Orb's Dragon enters with a counter and with hexproof
players:
  A: {battlefield: [Jade Orb of Dragonkind, 5 Mountain], hand: [Shivan Dragon]}
steps:
  - {cast: Shivan Dragon}
  - resolve: all
  - expect: [{card: Shivan Dragon, pt: 6/6, has: hexproof}]
  - {at: turn 3}
  - expect: [{card: Shivan Dragon, lacks: hexproof}]
---
title: Jade Orb does nothing for another creature
players:
  A: {battlefield: [Jade Orb of Dragonkind, Forest], hand: [Grizzly Bears]}
steps:
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2, lacks: hexproof}]
