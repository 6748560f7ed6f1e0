title: Exploring takes a land, and grows on anything else
players:
  A: {battlefield: [3 Forest], hand: [Jadelight Ranger], library: [Swamp, Opt, Plains], choices: ["no"]}
  B: {}
steps:
  - cast: Jadelight Ranger
  - resolve: all
  - expect: [{card: Swamp, zone: hand}, {card: Jadelight Ranger, pt: 3/2}, {card: Opt, zone: library}]
---
title: Conniving gives a counter for a nonland card only
players:
  A: {battlefield: [4 Plains], hand: [2 Raffine's Informant], library: [Opt, Swamp], choices: [Opt, Swamp]}
  B: {}
steps:
  - cast: Raffine's Informant
  - cast: Raffine's Informant
  - resolve: all
  - expect: [{card: Raffine's Informant, pt: 3/2, count: 1}, {card: Raffine's Informant, pt: 2/1, count: 1}]
---
title: Learning fetches a Lesson only if nothing is discarded
players:
  A: {battlefield: [4 Swamp], hand: [2 Hunt for Specimens], sideboard: [2 Environmental Sciences], choices: ["no"]}
  B: {}
steps:
  - cast: Hunt for Specimens
  - cast: Hunt for Specimens
  - resolve: all
  - expect: [{card: Environmental Sciences, zone: graveyard, count: 1}, {card: Wastes, zone: hand}, {player: A, zone: hand, count: 1}]
---
title: Recruiting makes a Soldier for a nonland card only
players:
  A: {battlefield: [10 Plains], hand: [2 Esgaroth Garrison], library: [Opt, Swamp], choices: [Opt, Swamp]}
  B: {}
steps:
  - cast: Esgaroth Garrison
  - cast: Esgaroth Garrison
  - resolve: all
  - expect: [{card: Human Soldier, count: 1}, {player: A, zone: graveyard, count: 2}]
