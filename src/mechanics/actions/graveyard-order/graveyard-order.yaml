title: "Shallow Grave passes over cards that are not creatures"
mana: enough
players:
  A: {hand: [Shallow Grave], graveyard: [Hill Giant, Grizzly Bears, Forest]}
  B: {}
steps:
  - cast: Shallow Grave
  - resolve: all
  - expect: [{card: Grizzly Bears, has: haste}, {card: Hill Giant, zone: graveyard}]
---
title: "The owner arranges creatures that die together"
mana: enough
players:
  A: {hand: [Wrath of God, Shallow Grave], battlefield: [Hill Giant, Grizzly Bears], choices: [Grizzly Bears, Hill Giant]}
  B: {}
steps:
  - cast: Wrath of God
  - cast: Shallow Grave
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: "Phyrexian Furnace takes the oldest card"
mana: enough
players:
  A: {battlefield: [Phyrexian Furnace]}
  B: {graveyard: [Opt, Shock]}
steps:
  - {activate: Phyrexian Furnace, ability: "{T}", targets: [B]}
  - resolve: all
  - expect: [{card: Opt, zone: exile}, {card: Shock, zone: graveyard}]
---
title: "Necratog needs a creature card to exile"
mana: enough
players:
  A: {battlefield: [Necratog], graveyard: [Forest]}
  B: {}
steps:
  - resolve: all
  - expect: [{cannot: {activate: Necratog}}]
---
title: "Nether Shadow returns from under three creature cards, and Death Spark not from under a land"
mana: enough
players:
  A: {graveyard: [Death Spark, Forest, Nether Shadow, 3 Hill Giant]}
  B: {}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - expect: [{card: Nether Shadow}, {triggered: Death Spark, count: 0}]
---
title: "Cards below Nether Shadow do not count"
mana: enough
players:
  A: {graveyard: [Hill Giant, Nether Shadow, 2 Hill Giant]}
  B: {}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - expect: [{card: Nether Shadow, zone: graveyard}]
---
title: "Phyrexian Grimoire takes only from the top two"
mana: enough
players:
  A: {battlefield: [Phyrexian Grimoire], graveyard: [Opt, Opt, Opt]}
  B: {}
steps:
  - {activate: Phyrexian Grimoire, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{zone: graveyard, count: 1}, {zone: hand, count: 1}, {zone: exile, count: 1}]
---
title: "Search for Survivors returns a creature"
mana: enough
players:
  A: {hand: [Search for Survivors], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Search for Survivors
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}]
