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

---
title: A face-down Aura is not "another creature" for its own morph cost
players:
  A: {battlefield: [{card: Gift of Doom, faceDown: true, id: gift}]}
steps:
  - expect: [{cannot: {activate: gift}}]
---
title: A choice is made as a permanent is turned face up
players: {A: {battlefield: [3 Island, {card: Aquamorph Entity, faceDown: true}]}, B: {}}
steps:
  - {activate: face-down, ability: turn face up}
  - expect: [{card: Aquamorph Entity, pt: 5/1}]
---
title: A card that is exiled face down has no ability that lets it be cast
mana: enough
players:
  A: {hand: ["Praetor's Grasp"], choices: ["Squee, the Immortal"]}
  B: {library: ["Squee, the Immortal", 5 Wastes]}
steps:
  - {cast: "Praetor's Grasp", by: A, targets: [B]}
  - resolve: all
  - at: turn 2 main1
  - expect: [{cannot: {cast: "Squee, the Immortal", by: B}}]
