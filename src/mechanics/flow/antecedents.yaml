title: '"Those tokens" are the tokens of every round, and not what was copied'
players:
  A: {battlefield: [5 Mountain, Grizzly Bears, Hill Giant], hand: [Twinflame]}
  B: {}
steps:
  - {cast: Twinflame, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{is: token, zone: battlefield, count: 2}]
  - at: turn 2 upkeep
  - expect: [{is: token, zone: battlefield, count: 0}, {card: Grizzly Bears, count: 1}, {card: Hill Giant, count: 1}]
---
title: '"That card" after "the rest" is the one that was picked'
players:
  A: {battlefield: [6 Swamp], hand: ["Gonti, Lord of Luxury"], choices: [Grizzly Bears]}
  B: {library: [Hill Giant, Grizzly Bears, Island, Forest, Plains]}
steps:
  - cast: Gonti, Lord of Luxury
  - resolve: all
  - {cast: Grizzly Bears, by: A}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}]
---
title: Each of those creatures deals damage equal to its own power
players:
  A: {battlefield: [5 Forest, "Polukranos, World Eater"], choices: [Grizzly Bears, done]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {activate: "Polukranos, World Eater", x: 2}
  - resolve: all
  - expect: [{card: "Polukranos, World Eater", damage: 2}, {card: Grizzly Bears, zone: graveyard}]
---
title: A card that may be put onto the battlefield and is not goes where "otherwise" says
players:
  A: {battlefield: [Matter Reshaper, Mountain], hand: [Shock], library: [Grizzly Bears, Island], choices: [no]}
  B: {}
steps:
  - {cast: Shock, targets: [Matter Reshaper]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: A card that is put onto the battlefield stays there despite "otherwise"
players:
  A: {battlefield: [Matter Reshaper, Mountain], hand: [Shock], library: [Grizzly Bears, Island], choices: [yes]}
  B: {}
steps:
  - {cast: Shock, targets: [Matter Reshaper]}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: Declining what may be done instead leaves what was first offered
players:
  A: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Grizzly Bears], choices: [no, yes]}
  B: {}
steps:
  - play: Plains
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: '"That many" counts what "one or more" described'
players:
  A: {battlefield: ["Augusta, Order Returned"], graveyard: [Shock]}
  B: {graveyard: [Island]}
steps:
  - attack: Augusta, Order Returned
  - resolve: all
  - expect: [{card: "Augusta, Order Returned", counters: {+1/+1: 1}}, {zone: exile, count: 2}]
---
title: In "target creature blocks it", "it" is the other creature
players:
  A: {battlefield: [4 Forest, Hill Giant], hand: [Feral Contest]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Feral Contest, targets: [Hill Giant, Grizzly Bears]}
  - attack: Hill Giant
  - at: main2
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: B, life: 20}]
---
title: A "permanent or suspended card" may be a permanent
players:
  A: {battlefield: [2 Mountain, {card: Grizzly Bears, counters: {time: 3}}], hand: [Fury Charm]}
  B: {}
steps:
  - {cast: Fury Charm, modes: [3], targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {time: 1}}]
---
title: After "otherwise", "its controller" is the target's though nothing was destroyed
players:
  A: {battlefield: [2 Mountain, Forest], hand: [Dire-Strain Rampage]}
  B: {battlefield: [Darksteel Citadel], library: [Island, Plains], choices: [yes, Island]}
steps:
  - {cast: Dire-Strain Rampage, targets: [Darksteel Citadel]}
  - resolve: all
  - expect: [{card: Island, player: B, tapped: true}, {card: Plains, zone: library}]
---
title: "A card that could not enter is not exiled later"
mana: enough
players:
  A: {hand: [Goryo's Vengeance], graveyard: ["Isamaru, Hound of Konda"], battlefield: [Grafdigger's Cage]}
  B: {}
steps:
  - cast: Goryo's Vengeance
  - at: turn 2
  - expect: [{card: "Isamaru, Hound of Konda", zone: graveyard}]
---
title: "Nor is one that the targeted player never put onto the battlefield"
mana: enough
players:
  A: {battlefield: [The Beamtown Bullies], graveyard: [Hill Giant]}
  B: {}
steps:
  - {at: turn 2 upkeep, activate: The Beamtown Bullies, targets: [B, Hill Giant]}
  - {effect: "You gain hexproof until end of turn.", by: B, respond: true}
  - at: turn 3
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: After the opposite condition, "it" is not what the first branch made
players:
  A: {battlefield: [Court of Vantress, {card: Sol Ring, id: ring}], choices: [ring, yes]}
  B: {}
start: turn 1 untap
steps:
  - at: main1
  - expect: [{card: Sol Ring, count: 2}, {card: Court of Vantress, count: 0}]
---
title: A question about how a card came back waits for its return
mana: enough
players:
  A: {battlefield: ["Phelia, Exuberant Shepherd", Grizzly Bears], choices: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: ["Phelia, Exuberant Shepherd"]
  - at: main2
  - expect: [{card: "Phelia, Exuberant Shepherd", pt: 2/2}]
  - {at: turn 3, attack: ["Phelia, Exuberant Shepherd"]}
  - at: turn 4
  - expect: [{card: "Phelia, Exuberant Shepherd", pt: 3/3}, {card: Hill Giant, player: B}]
