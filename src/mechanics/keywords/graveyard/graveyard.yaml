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
---
title: Embalm makes a white Zombie copy
players:
  A: {battlefield: [Plains], graveyard: [Sacred Cat]}
  B: {}
steps:
  - {activate: Sacred Cat, ability: embalm}
  - resolve: all
  - expect: [{card: Sacred Cat, pt: 1/1, is: [token, Zombie], has: lifelink}, {card: Sacred Cat, zone: exile}]
---
title: Recover returns the card that is paid for, and exiles the other
players:
  A: {battlefield: [Mountain, 3 Swamp, Memnite], hand: [Shock], graveyard: [2 Grim Harvest], choices: ["yes"]}
  B: {}
steps:
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Grim Harvest, zone: hand, count: 1}, {card: Grim Harvest, zone: exile, count: 1}]
