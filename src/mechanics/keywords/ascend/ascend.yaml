title: The city's blessing comes with the tenth permanent and stays
players:
  A: {battlefield: [Snubhorn Sentry, Llanowar Elves, 7 Mountain], hand: [Mountain, Shock]}
  B: {}
steps:
  - expect: [{card: Snubhorn Sentry, pt: 0/3}]
  - play: Mountain
  - {cast: Shock, targets: [Llanowar Elves]}
  - resolve: all
  - expect: [{card: Snubhorn Sentry, pt: 3/3}]
---
title: A spell ascends before the rest of its instructions
players:
  A: {battlefield: [10 Island], hand: [Secrets of the Golden City]}
  B: {}
steps:
  - cast: Secrets of the Golden City
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: An enduring story comes with the third historic permanent
players:
  A: {battlefield: ["Ori, Keeper of Songs", Memnite], hand: [Ornithopter]}
  B: {}
steps:
  - expect: [{card: "Ori, Keeper of Songs", lacks: vigilance}]
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: "Ori, Keeper of Songs", has: vigilance}, {cites: 702.195a}]
