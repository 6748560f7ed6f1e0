title: An opponent who was dealt combat damage and then left the game is counted
players:
  A: {battlefield: [Tymna the Weaver, Grizzly Bears], choices: [yes]}
  B: {life: 2}
  C: {}
  D: {}
steps:
  - attack: [{card: Tymna the Weaver, defender: C}, {card: Grizzly Bears, defender: B}]
  - at: main2
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: hand, player: A, count: 2}]
---
title: An opponent who left the game without being dealt combat damage is not counted
players:
  A: {battlefield: [Tymna the Weaver], choices: [yes]}
  B: {}
  C: {}
steps:
  - concede: B
  - attack: [{card: Tymna the Weaver, defender: C}]
  - at: main2
  - resolve: all
  - expect: [{player: A, life: 21}, {zone: hand, player: A, count: 1}]
---
title: An opponent lost life this turn even if they have left the game, but not in the next turn
players:
  A: {battlefield: [3 Mountain, 2 Swamp], hand: [Lightning Bolt, "Rakdos, Lord of Riots"]}
  B: {life: 3}
  C: {}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, lost: true}, {can: {cast: "Rakdos, Lord of Riots"}}]
  - at: turn 3
  - expect: [{cannot: {cast: "Rakdos, Lord of Riots"}}]
---
title: What would go back to a player who has left is exiled as soon as the Aura goes
players:
  A: {battlefield: [Swamp], hand: [Reanimate]}
  B: {graveyard: [Gray Ogre], battlefield: [2 Plains], hand: [Disenchant]}
  C: {battlefield: [4 Island], hand: [Control Magic]}
steps:
  - {cast: Reanimate, targets: [Gray Ogre]}
  - {at: turn 3 main1, cast: Control Magic, targets: [Gray Ogre]}
  - resolve: all
  - concede: A
  - expect: [{card: Gray Ogre, player: C}]
  - {cast: Disenchant, targets: [Control Magic]}
  - resolve: all
  - expect: [{card: Gray Ogre, zone: exile}, {cites: 800.4c}]
---
title: It goes back to a player who is still in the game
players:
  A: {}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [3 Mountain], hand: [Act of Treason]}
steps:
  - {at: turn 3 main1, cast: Act of Treason, targets: [Gray Ogre]}
  - resolve: all
  - concede: A
  - at: turn 4 main1
  - expect: [{card: Gray Ogre, player: B}]
