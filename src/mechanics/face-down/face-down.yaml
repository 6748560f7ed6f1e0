title: A megamorph is a nameless 2/2 until its cost is paid
players:
  A: {battlefield: [5 Forest], hand: [Den Protector], graveyard: [Shock]}
  B: {}
steps:
  - {cast: Den Protector, using: megamorph}
  - resolve: all
  - expect: [{card: face-down, pt: 2/2, is: colorless, isNot: Human}]
  - activate: face-down
  - resolve: all
  - expect: [{card: Den Protector, pt: 3/2}, {card: Shock, zone: hand}]
---
title: Under Humility there is no morph cost to pay
players:
  A: {battlefield: [5 Forest, {card: Den Protector, faceDown: true}, Humility]}
  B: {}
steps:
  - expect: [{cannot: {activate: face-down}}]
---
title: A manifested creature card turns up for its mana cost, and does not enter again
players:
  A: {battlefield: [2 Plains, 2 Forest], hand: [Soul Summons], library: [Elvish Visionary, Island]}
  B: {}
steps:
  - cast: Soul Summons
  - activate: face-down
  - resolve: all
  - expect: [{card: Elvish Visionary}, {zone: hand, player: A, count: 0}]
---
title: A manifested instant stays face down
players:
  A: {battlefield: [2 Forest, Mountain], hand: [Manifest Dread], library: [Island, Shock], choices: [Shock]}
  B: {}
steps:
  - cast: Manifest Dread
  - resolve: all
  - expect: [{card: face-down, pt: 2/2}, {card: Island, zone: graveyard}, {cannot: {activate: face-down}}]
---
title: A disguised creature has ward
players:
  A: {battlefield: [{card: Nightdrinker Moroii, faceDown: true}]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Shock, targets: [face-down]}
  - resolve: all
  - expect: [{card: face-down, damage: 0}]
---
title: What a permanent is said to be face down ends when it is turned face up
players:
  A: {battlefield: [2 Island], hand: [Cyber Conversion]}
  B: {battlefield: [Den Protector, 2 Forest]}
steps:
  - {cast: Cyber Conversion, targets: [Den Protector]}
  - resolve: all
  - expect: [{card: face-down, is: [artifact, Cyberman], pt: 2/2}]
  - activate: face-down
  - expect: [{card: Den Protector, isNot: [artifact, Cyberman], pt: 3/2}]
---
title: The X of a morph cost is its trigger's X
players:
  A: {battlefield: [{card: Bane of the Living, faceDown: true}, 4 Swamp]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {activate: face-down, x: 2}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 1/1}]
---
title: A cloaked card has ward
players:
  A: {battlefield: [3 Island], hand: [Cryptic Coat], library: [Hill Giant]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - cast: Cryptic Coat
  - resolve: all
  - {cast: Shock, targets: [face-down]}
  - resolve: all
  - expect: [{card: face-down, pt: 3/2, damage: 0}]
