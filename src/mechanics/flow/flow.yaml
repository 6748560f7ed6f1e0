title: If you do holds only when the payment is made
players:
  A: {battlefield: [Mentor of the Meek, 4 Forest], hand: [2 Llanowar Elves], choices: [yes, no]}
  B: {}
steps:
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{player: A, zone: hand, count: 2}]
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}]
---
title: A replacement lasts as long as the effect that it replaces
players:
  A: {battlefield: [Festering Newt, Bogbrew Witch, Mountain], hand: [Shock]}
  B: {battlefield: [Colossal Dreadmaw]}
steps:
  - {cast: Shock, targets: [Festering Newt]}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, pt: 2/2}]
  - at: turn 2
  - expect: [{card: Colossal Dreadmaw, pt: 6/6}]
---
title: Each opponent who can't is told apart from one who can
players:
  A: {battlefield: [3 Swamp], hand: [Plaguecrafter]}
  B: {battlefield: [Grizzly Bears], hand: [Island]}
  C: {hand: [Island]}
steps:
  - cast: Plaguecrafter
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {player: B, zone: hand, count: 1}
      - {player: C, zone: hand, count: 0}
---
title: That player is each player in turn
players:
  A: {battlefield: [2 Mountain, Taiga], hand: [Price of Progress]}
  B: {battlefield: [Tundra, Bayou]}
steps:
  - cast: Price of Progress
  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 16}]
---
title: An X that two instructions use is worked out once
players:
  A: {battlefield: [5 Swamp, 2 Grizzly Bears], hand: [Minions' Murmurs]}
  B: {}
steps:
  - cast: Minions' Murmurs
  - resolve: all
  - expect: [{player: A, life: 18}, {player: A, zone: hand, count: 2}]
---
title: An ability counts its own resolutions, afresh each turn
players:
  A: {battlefield: ["Omnath, Locus of Creation", Exploration], hand: [3 Forest]}
  B: {}
steps:
  - play: Forest
  - resolve: all
  - play: Forest
  - resolve: all
  - expect: [{player: A, life: 24}]
  - {at: turn 3, play: Forest}
  - resolve: all
  - expect: [{player: A, life: 28}]
---
title: A process is repeated for each of the other card types
players:
  A: {battlefield: [5 Swamp], hand: [Invoke Despair]}
  B: {battlefield: [Grizzly Bears, Glorious Anthem]}
steps:
  - {cast: Invoke Despair, targets: [B]}
  - resolve: all
  - expect: [{player: B, zone: graveyard, count: 2}, {player: B, life: 18}, {player: A, zone: hand, count: 1}]
---
title: The X of a payment on resolution is chosen then
players:
  A: {battlefield: [Vigil for the Lost, Grizzly Bears, 4 Mountain], hand: [Shock], choices: [yes, X=3]}
  B: {}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: One target for each opponent, and no two of one opponent
players:
  A: {battlefield: [3 Plains], hand: [Grasp of Fate], choices: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Grizzly Bears, Craw Wurm]}
  C: {battlefield: [Hill Giant]}
steps:
  - cast: Grasp of Fate
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: exile}, {card: Craw Wurm}]
---
title: Those creatures are the ones that were counted
players:
  A: {battlefield: [3 Forest, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant], hand: [Inspiring Call]}
  B: {}
steps:
  - cast: Inspiring Call
  - resolve: all
  - expect:
      - {player: A, zone: hand, count: 1}
      - {card: Grizzly Bears, has: indestructible}
      - {card: Hill Giant, lacks: indestructible}
---
title: An ability may be named by its ability word
players:
  A: {battlefield: [4 Swamp], hand: ["Takenuma, Abandoned Mire"], graveyard: [Grizzly Bears]}
  B: {}
steps:
  - {activate: "Takenuma, Abandoned Mire", ability: Channel}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: A process is repeated for as long as its condition holds
players:
  A: {battlefield: [Countryside Crusher], library: [Forest, Forest, Shock, Forest]}
  B: {}
start: turn 1 upkeep
steps:
  - resolve: all
  - expect: [{player: A, zone: graveyard, count: 2}, {card: Countryside Crusher, pt: 5/5}]
---
title: An offer that is restated was not taken
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Gargantuan Gorilla, Forest], choices: [no]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: A, life: 13}, {card: Gargantuan Gorilla, zone: graveyard}]
---
title: An offer that is restated was taken
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Gargantuan Gorilla, Forest]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: A, life: 20}, {card: Gargantuan Gorilla, lacks: trample}]
