title: An unearthed creature has haste, and is exiled instead of going to a hand
players:
  A: {battlefield: [Swamp, Island], graveyard: [Dregscape Zombie], hand: [Unsummon]}
  B: {}
steps:
  - {activate: Dregscape Zombie, ability: unearth}
  - resolve: all
  - expect: [{card: Dregscape Zombie, has: haste}]
  - {cast: Unsummon, targets: [Dregscape Zombie]}
  - resolve: all
  - expect: [{card: Dregscape Zombie, zone: exile}]
---
title: Dredge replaces a draw, but not with too small a library
players:
  A: {battlefield: [3 Island], hand: [Divination], graveyard: [2 Stinkweed Imp], library: [7 Forest]}
  B: {}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{card: Stinkweed Imp, zone: hand, count: 1}, {card: Forest, zone: hand, count: 1}]
---
title: Eternalize makes a black 4/4 Zombie copy
players:
  A: {battlefield: [5 Plains], graveyard: [Adorned Pouncer]}
  B: {}
steps:
  - {activate: Adorned Pouncer, ability: eternalize}
  - resolve: all
  - expect: [{card: Adorned Pouncer, pt: 4/4, is: [token, black, Zombie, Cat], isNot: white}]
---
title: Encore makes a hasty copy for each opponent, until the end step
players:
  A: {battlefield: [4 Mountain], graveyard: [Impulsive Pilferer]}
  B: {}
  C: {}
steps:
  - {activate: Impulsive Pilferer, ability: encore}
  - {at: end, resolve: all}
  - expect: [{player: B, life: 19}, {player: C, life: 19}, {card: Treasure, count: 2}]
