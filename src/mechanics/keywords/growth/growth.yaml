title: Modular passes its counters on
players: {A: {battlefield: [Arcbound Worker, Bronze Sable, Mountain], hand: [Shock]}, B: {}}
steps:
  - {cast: Shock, targets: [Arcbound Worker]}
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 3/2}]
---
title: Evolve needs a greater power or toughness
players: {A: {battlefield: [Experiment One, 4 Forest], hand: [2 Grizzly Bears]}, B: {}}
steps:
  - cast: Grizzly Bears
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Experiment One, pt: 2/2}, {cites: "603.4"}]
---
title: Graft moves a counter to a newcomer
players: {A: {battlefield: [Vigean Hydropon, 2 Forest], hand: [Grizzly Bears]}, B: {}}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Vigean Hydropon, pt: 4/4}]
---
title: Riot gives a counter or haste
players: {A: {battlefield: [4 Taiga], hand: [2 Zhur-Taa Goblin], choices: ["yes", "no"]}, B: {}}
steps:
  - cast: Zhur-Taa Goblin
  - cast: Zhur-Taa Goblin
  - resolve: all
  - expect: [{card: Zhur-Taa Goblin, pt: 3/3, lacks: haste}, {card: Zhur-Taa Goblin, pt: 2/2, has: haste}]
---
title: Devour counts what it ate
players: {A: {battlefield: [5 Taiga, 2 Grizzly Bears], hand: [Skullmulcher], choices: [Grizzly Bears, Grizzly Bears]}, B: {}}
steps:
  - cast: Skullmulcher
  - resolve: all
  - expect: [{card: Skullmulcher, pt: 5/5}, {player: A, zone: hand, count: 2}]
---
title: Bloodthirst needs damage to an opponent
players: {A: {battlefield: [5 Mountain], hand: [2 Gorehorn Minotaurs, Shock, 2 Blood Ogre]}, B: {}}
steps:
  - cast: Blood Ogre
  - resolve: all
  - expect: [{card: Blood Ogre, pt: 2/2}]
  - {at: turn 3, cast: Shock, targets: [B]}
  - cast: Gorehorn Minotaurs
  - resolve: all
  - expect: [{card: Gorehorn Minotaurs, pt: 5/5}]
---
title: Tribute that is not paid lets the other ability trigger
players: {A: {battlefield: [4 Forest], hand: [Snake of the Golden Grove, Forest]}, B: {choices: ["no"]}}
steps:
  - play: Forest
  - cast: Snake of the Golden Grove
  - resolve: all
  - expect: [{card: Snake of the Golden Grove, pt: 4/4}, {player: A, life: 24}]
---
title: Fabricate makes Servos if the counters are declined
players: {A: {battlefield: [3 Swamp], hand: [Weaponcraft Enthusiast], choices: ["no"]}, B: {}}
steps:
  - cast: Weaponcraft Enthusiast
  - resolve: all
  - expect: [{card: Servo, count: 2}, {card: Weaponcraft Enthusiast, pt: 0/1}]
---
title: Backup lends the abilities below it to another creature
players: {A: {battlefield: [5 Swamp, Grizzly Bears], hand: [Archpriest of Shadows], choices: [Grizzly Bears]}, B: {}}
steps:
  - cast: Archpriest of Shadows
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3, has: deathtouch, lacks: backup}]
---
title: Scavenge goes by the card's power
players: {A: {battlefield: [6 Forest, Grizzly Bears], graveyard: [Deadbridge Goliath]}, B: {}}
steps:
  - {activate: Deadbridge Goliath, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 7/7}]
---
title: Outlast is a sorcery that taps
players: {A: {battlefield: [Ainok Bond-Kin, 2 Plains]}, B: {}}
steps:
  - activate: Ainok Bond-Kin
  - resolve: all
  - expect: [{card: Ainok Bond-Kin, pt: 3/2, tapped: true, has: first strike}]
---
title: An unleashed creature can't block
players: {A: {battlefield: [Swamp], hand: [Rakdos Cackler]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Rakdos Cackler
  - {at: turn 2, attack: Grizzly Bears}
  - {block: [{card: Rakdos Cackler, attacker: Grizzly Bears}], attempt: true}
  - {at: main2, expect: [{card: Rakdos Cackler, pt: 2/2}, {player: A, life: 18}]}
---
title: Amplify counts only cards that share a creature type
players: {A: {battlefield: [7 Mountain], hand: [Kilnmouth Dragon, Shivan Dragon, Grizzly Bears], choices: [Shivan Dragon]}, B: {}}
steps:
  - cast: Kilnmouth Dragon
  - resolve: all
  - expect: [{card: Kilnmouth Dragon, pt: 8/8}]
---
title: Ravenous draws only for an X of five or more
players: {A: {battlefield: [13 Forest], hand: [2 Tervigon]}, B: {}}
steps:
  - {cast: Tervigon, x: 4}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}]
  - {cast: Tervigon, x: 5}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}, {card: Tervigon, counters: {+1/+1: 5}}]
---
title: Reinforce works from the hand
players: {A: {battlefield: [Plains, Grizzly Bears], hand: [Burrenton Bombardier, 2 Plains]}, B: {}}
steps:
  - expect: [{cannot: {activate: Burrenton Bombardier}}]
  - play: Plains
  - {at: turn 3, play: Plains}
  - {activate: Burrenton Bombardier, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Burrenton Bombardier, zone: graveyard}]
---
title: Under Solemnity, riot gives haste
players: {A: {battlefield: [2 Taiga, Solemnity], hand: [Zhur-Taa Goblin]}, B: {}}
steps:
  - cast: Zhur-Taa Goblin
  - resolve: all
  - expect: [{card: Zhur-Taa Goblin, pt: 2/2, has: haste}]
---
title: Modular counts the counters that it had before they were cancelled out
players: {A: {battlefield: [Arcbound Worker, Bronze Sable, Swamp], hand: [Scar]}, B: {}}
steps:
  - {cast: Scar, targets: [Arcbound Worker]}
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 3/2}]
---
title: The opponent who pays tribute is the one who puts the counters on
players:
  A: {battlefield: ["Vorinclex, Monstrous Raider", 5 Forest], hand: [Snake of the Golden Grove]}
  B: {choices: [yes]}
steps:
  - cast: Snake of the Golden Grove
  - resolve: all
  - expect: [{card: Snake of the Golden Grove, counters: {+1/+1: 1}}]
---
title: Backup does not grant what a copy effect added
players:
  A: {battlefield: [Boon-Bringer Valkyrie, Grizzly Bears, 3 Mountain], hand: [Heat Shimmer], choices: [Grizzly Bears]}
  B: {}
steps:
  - {cast: Heat Shimmer, targets: [Boon-Bringer Valkyrie]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: flying, lacks: haste}]
