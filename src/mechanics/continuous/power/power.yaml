title: A characteristic-defining ability works in every zone
players:
  A: {battlefield: [Nightmare, 2 Swamp], graveyard: [Tarmogoyf, Lightning Bolt]}
  B: {}
steps:
  - expect: [{card: Nightmare, pt: 2/2}, {card: Tarmogoyf, zone: graveyard, pt: 2/3}]
---
title: Doubling is worked out once, as it resolves
players:
  A: {battlefield: [Hill Giant, 2 Mountain, Forest], hand: [Unleash Fury, Giant Growth]}
  B: {}
steps:
  - {cast: Unleash Fury, targets: [Hill Giant]}
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 9/6}]
---
title: A static "for each" is counted for each creature apart
players:
  A: {battlefield: [Grizzly Bears, {card: Blanchwood Armor, attachedTo: Grizzly Bears}, 2 Forest], hand: [Forest]}
  B: {battlefield: [Forest]}
steps:
  - play: Forest
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: Base power and toughness are taken from another creature, under the counters
players:
  A: {battlefield: [{card: Eldrazi Mimic, counters: {+1/+1: 1}}], hand: [Ornithopter]}
  B: {}
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Eldrazi Mimic, pt: 1/3}]
---
title: A negative X gives nothing, but a negative power is doubled
players:
  A: {battlefield: [Chameleon Colossus, 4 Forest, 2 Mountain, 2 Island], hand: [2 Hydrosurge, Unleash Fury]}
  B: {}
steps:
  - {cast: Hydrosurge, targets: [Chameleon Colossus]}
  - activate: Chameleon Colossus
  - resolve: all
  - expect: [{card: Chameleon Colossus, pt: -1/4}]
  - {cast: Unleash Fury, targets: [Chameleon Colossus]}
  - resolve: all
  - expect: [{card: Chameleon Colossus, pt: -2/4}]
---
title: Tripling adds twice the power and toughness
players:
  A: {battlefield: [8 Forest, Grizzly Bears], hand: [Tifa's Limit Break]}
  B: {}
steps:
  - {cast: Tifa's Limit Break, modes: [3], targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 6/6}]
