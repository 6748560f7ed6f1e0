title: Each kind of counter is dealt with by itself
mana: enough
players:
  A: {hand: [Quarry Hauler], choices: [Hill Giant, put, remove]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2, stun: 2}}]}
steps:
  - cast: Quarry Hauler
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 3, stun: 1}}]
---
title: Clockspinning adds a counter of the chosen kind
mana: enough
players:
  A: {hand: [Clockspinning], choices: [stun, put another of those counters on it]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2, stun: 2}}]}
steps:
  - {cast: Clockspinning, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 2, stun: 3}}]
---
title: Clockspinning does nothing to a permanent without counters
mana: enough
players:
  A: {hand: [Clockspinning]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Clockspinning, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Clockspinning, zone: graveyard}]
---
title: The random kind is one that it lacks
mana: enough
players:
  A: {battlefield: [{card: Crystalline Giant, counters: {flying: 1, first strike: 1, deathtouch: 1, hexproof: 1, lifelink: 1, menace: 1, reach: 1, trample: 1, vigilance: 1}}]}
  B: {}
steps:
  - at: turn 3 main2
  - expect: [{card: Crystalline Giant, counters: {+1/+1: 1, flying: 1}}]
---
title: Goldberry takes only the kinds that she lacks
mana: enough
players:
  A: {battlefield: [{card: "Goldberry, River-Daughter", counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 2, flying: 2}}]}
  B: {}
steps:
  - {activate: "Goldberry, River-Daughter", ability: "{T}: Move a", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 2, flying: 1}}, {card: "Goldberry, River-Daughter", has: flying}]
---
title: Aragorn passes on one of each kind that he got
mana: enough
players:
  A: {battlefield: [{card: "Aragorn, Company Leader", counters: {menace: 1}}, Hill Giant], choices: [Hill Giant]}
  B: {}
steps:
  - {effect: "Put two +1/+1 counters and a flying counter on target creature.", targets: ["Aragorn, Company Leader"]}
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 1, flying: 1, menace: 0}}]
---
title: Each permanent has a kind of its own chosen
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: The Caves of Androzani, counters: {lore: 1}}, {card: Hill Giant, counters: {+1/+1: 1}}, {card: Grizzly Bears, counters: {stun: 1}}, Forest]}
  B: {}
steps:
  - at: main2
  - expect: [{card: Hill Giant, counters: {+1/+1: 2, stun: 0}}, {card: Grizzly Bears, counters: {stun: 2, +1/+1: 0}}]
