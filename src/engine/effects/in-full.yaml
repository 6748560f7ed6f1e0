title: A cost of two sacrifices is not paid with one
start: turn 1 upkeep
players:
  A: {battlefield: [Infernal Denizen, Swamp, Forest]}
  B: {choices: [no]}
steps:
  - resolve: all
  - expect: [{card: Swamp}, {card: Infernal Denizen, tapped: true}, {cites: 118.12}]
---
title: It must be paid where it can be
start: turn 1 upkeep
players:
  A: {battlefield: [Infernal Denizen, 2 Swamp]}
  B: {}
steps:
  - resolve: all
  - expect: [{card: Swamp, zone: graveyard, count: 2}, {card: Infernal Denizen, tapped: false}]
---
title: Nefarious Lich loses the game with too few cards to exile
players:
  A: {battlefield: [Nefarious Lich], graveyard: [2 Forest]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
steps:
  - {cast: Lightning Bolt, targets: [A]}
  - resolve: all
  - expect: [{player: A, lost: true}]
---
title: Lich sacrifices nothing if there are too few permanents
players:
  A: {battlefield: [Lich, Platinum Angel]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
steps:
  - {cast: Lightning Bolt, targets: [A]}
  - resolve: all
  - expect: [{card: Lich}, {card: Platinum Angel}]
---
title: Too few cards are milled all the same, but "when you do" does not trigger
players:
  A: {hand: [Wick's Patrol], library: [2 Craw Wurm], mana: "{B}{B}{B}{B}{B}{B}"}
  B: {battlefield: [Gray Ogre]}
steps:
  - cast: Wick's Patrol
  - resolve: all
  - expect: [{card: Craw Wurm, zone: graveyard, count: 2}, {card: Gray Ogre}]
---
title: With enough cards it triggers
players:
  A: {hand: [Wick's Patrol], library: [3 Craw Wurm], mana: "{B}{B}{B}{B}{B}{B}"}
  B: {battlefield: [Gray Ogre]}
steps:
  - cast: Wick's Patrol
  - resolve: all
  - expect: [{card: Gray Ogre, zone: graveyard}]
---
title: An optional cost of two actions can't be chosen if the second is impossible after the first
players:
  A: {battlefield: [Lamplight Phoenix], choices: [yes]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
steps:
  - {cast: Lightning Bolt, targets: [Lamplight Phoenix]}
  - resolve: all
  - expect: [{card: Lamplight Phoenix, zone: graveyard}]
---
title: It can be chosen if both are possible
players:
  A: {battlefield: [Lamplight Phoenix], graveyard: [Hill Giant], choices: [yes, Hill Giant]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
steps:
  - {cast: Lightning Bolt, targets: [Lamplight Phoenix]}
  - resolve: all
  - expect: [{card: Lamplight Phoenix, tapped: true}, {card: Hill Giant, zone: exile}]
---
title: A discard of two that a later sentence asks about is all or nothing, and a plain one is not
cards:
  - {name: Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Discard two cards. If you do, you gain 5 life."}
  - {name: Tithe, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent discards two cards. Each opponent who can't loses 3 life."}
players:
  A: {hand: [Toll, Tithe]}
  B: {hand: [Forest]}
  C: {hand: [2 Island]}
steps:
  - cast: Toll
  - cast: Tithe
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 17}, {player: C, life: 20}, {card: Forest, zone: graveyard}]
---
title: Lotus Vale takes no land from a player who has only one
players:
  A: {battlefield: [Forest], hand: [Lotus Vale]}
  B: {}
steps:
  - play: Lotus Vale
  - expect: [{card: Forest}, {card: Lotus Vale, zone: graveyard}]
---
title: Both verbs before an "if you do" are its cost, whichever can't be done, and the sentence before is not
players:
  A: {hand: [Forest]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - effect: Draw a card. Discard a card and sacrifice a creature. If you do, you gain 3 life.
  - {effect: "Discard a card and sacrifice a creature. If you do, you gain 3 life.", by: B}
  - expect: [{player: A, life: 20}, {zone: hand, player: A, count: 2}, {player: B, life: 20}, {card: Grizzly Bears}]
---
title: A cost of two verbs is paid where both can be done, and a verb before "then" is no part of it
players:
  A: {hand: [2 Forest], battlefield: [Grizzly Bears]}
  B: {}
steps:
  - effect: Discard a card and sacrifice a creature. If you do, you gain 3 life.
  - effect: Discard a card, then sacrifice a creature. If you do, you gain 3 life.
  - expect: [{player: A, life: 23}, {zone: hand, player: A, count: 0}]
