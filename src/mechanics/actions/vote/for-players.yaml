title: With Mob Verdict nobody votes for themself
mana: enough
players:
  A: {hand: [Mob Verdict]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Mob Verdict}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Grizzly Bears, count: 0}, {zone: hand, player: A, count: 1}]
---
title: Custodi Squire returns each card that is tied for the most votes
mana: enough
players:
  A: {hand: [Custodi Squire], graveyard: [Sol Ring, Hill Giant, Pacifism], choices: [Sol Ring]}
  B: {choices: [Hill Giant]}
steps:
  - {cast: Custodi Squire}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Pacifism, zone: graveyard}]
