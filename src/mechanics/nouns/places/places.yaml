title: "Angel of Serenity takes from the battlefield and from graveyards at once"
mana: enough
players:
  A: {hand: [Angel of Serenity], choices: [Hill Giant, Grizzly Bears]}
  B: {battlefield: [Hill Giant], graveyard: [Grizzly Bears]}
steps:
  - cast: Angel of Serenity
  - resolve: all
  - expect: [{zone: exile, count: 2}]
---
title: "Two Nether Spirits keep each other in the graveyard"
mana: enough
players:
  A: {graveyard: [2 Nether Spirit]}
  B: {graveyard: [Nether Spirit]}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - expect: [{card: Nether Spirit, count: 1}, {card: Nether Spirit, player: B}]
