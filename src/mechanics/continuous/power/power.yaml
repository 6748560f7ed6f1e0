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
