title: Card types are counted once each, and one card may have two
players:
  A: {battlefield: [Tarmogoyf], graveyard: [Ornithopter, Grizzly Bears]}
  B: {graveyard: [Shock, Lightning Bolt]}
steps:
  - expect: [{card: Tarmogoyf, pt: 3/4}]
---
title: Only basic land types count for domain
players:
  A: {battlefield: [Taiga, Mountain, Tundra, Wastes], hand: [Tribal Flames]}
  B: {}
steps:
  - {cast: Tribal Flames, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: A creature that shares no creature type gets nothing
players:
  A: {battlefield: [Coat of Arms, Llanowar Elves, Grizzly Bears]}
  B: {battlefield: [Elvish Mystic]}
steps:
  - expect: [{card: Llanowar Elves, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
title: Targets from a single graveyard can't be in two
players:
  A: {battlefield: [2 Swamp], hand: [Decompose], graveyard: [Shock]}
  B: {graveyard: [Grizzly Bears, Hill Giant]}
steps:
  - expect: [{cannot: {cast: Decompose, targets: [Shock, Grizzly Bears]}}]
  - {cast: Decompose, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{player: B, zone: exile, count: 2}]
---
title: One card found alone needs no land type to share
players:
  A: {battlefield: [2 Plains, Myriad Landscape], library: [2 Wastes], choices: [Wastes, done]}
  B: {}
steps:
  - {activate: Myriad Landscape, ability: "{2}"}
  - resolve: all
  - expect: [{card: Wastes, tapped: true, count: 1}]
---
title: A land with only mana abilities has no activated ability that isn't one
players: {A: {mana: enough, hand: [Ravager Wurm], choices: [mode 2]}, B: {battlefield: [Forest, Mutavault]}}
steps:
  - cast: Ravager Wurm
  - resolve: all
  - expect: [{card: Mutavault, zone: graveyard}, {card: Forest, zone: battlefield}]
---
title: Only a creature with an Aura on it is an enchanted creature
players:
  A: {battlefield: [A Tale for the Ages, Grizzly Bears, Hill Giant, {card: Flight, attachedTo: Grizzly Bears}, {card: Lightning Greaves, attachedTo: Hill Giant}]}
  B: {}
steps:
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 3/3}]
---
title: A mana cost is matched by its symbols, and not by its mana value
players: {A: {battlefield: [{card: Urza's Saga, counters: {lore: 2}}], library: [Walking Ballista, Sol Ring], choices: [Walking Ballista, Sol Ring]}, B: {}}
steps:
  - resolve: all
  - expect: [{card: Sol Ring}, {card: Walking Ballista, zone: library}]
