title: With X at 4, every case of Multiple Choice is followed
mana: enough
players:
  A: {hand: [Multiple Choice], choices: [yes, B]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Multiple Choice, x: 4}
  - resolve: all
  - expect: [{card: Elemental}, {zone: hand, player: A, count: 1}, {card: Hill Giant, zone: hand}]
---
title: With X at 3, only that case is followed
mana: enough
players:
  A: {hand: [Multiple Choice]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Multiple Choice, x: 3}
  - resolve: all
  - expect: [{card: Elemental}, {zone: hand, player: A, count: 0}, {card: Hill Giant}]
---
title: Wild Shape's mode gives the size, the type and the ability
mana: enough
players:
  A: {hand: [Wild Shape], battlefield: [Grizzly Bears]}
  B: {}
steps:
  - {cast: Wild Shape, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/5, has: reach, lacks: hexproof, is: Spider, isNot: Bear}]
---
title: Tidal Flats asks for each attacker apart
mana: enough
players:
  A: {battlefield: [Hill Giant, Gray Ogre], choices: [yes, no]}
  B: {battlefield: [Tidal Flats, Grizzly Bears, Savannah Lions]}
steps:
  - attack: [Hill Giant, Gray Ogre]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Savannah Lions, attacker: Gray Ogre}]
  - activate: Tidal Flats
  - resolve: all
  - expect: [{card: Grizzly Bears, lacks: first strike}, {card: Savannah Lions, has: first strike}]
---
title: Each artifact's controller gains life for it
mana: enough
players:
  A: {hand: [Seeds of Innocence], battlefield: [Sol Ring]}
  B: {battlefield: [Juggernaut, Millstone]}
steps:
  - cast: Seeds of Innocence
  - resolve: all
  - expect: [{player: A, life: 21}, {player: B, life: 26}]
---
title: Power Sink taps the lands of a player who does not pay
mana: enough
players:
  A: {hand: [Shock], battlefield: [Forest], choices: [no]}
  B: {hand: [Power Sink]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Power Sink, x: 2, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{card: Forest, tapped: true}, {player: B, life: 20}]
---
title: Power Sink leaves the lands of a player who pays
mana: enough
players:
  A: {hand: [Shock], battlefield: [Forest], choices: [yes]}
  B: {hand: [Power Sink]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Power Sink, x: 2, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{card: Forest, tapped: false}, {player: B, life: 18}]
---
title: Last Rites takes a card for each one discarded
mana: enough
players:
  A: {hand: [Last Rites, Forest, Island], choices: [Forest, Island, Shock, Hill Giant]}
  B: {hand: [Shock, Gray Ogre, Hill Giant, Swamp]}
steps:
  - {cast: Last Rites, targets: [B]}
  - resolve: all
  - expect: [{zone: hand, player: B, count: 2}, {card: Gray Ogre, zone: hand}]
---
title: Opponents in turn each choose another card for Rejoin the Fight
mana: enough
players:
  A: {hand: [Rejoin the Fight], graveyard: [Hill Giant, Gray Ogre, Grizzly Bears]}
  B: {}
  C: {}
steps:
  - cast: Rejoin the Fight
  - resolve: all
  - expect: [{zone: battlefield, player: A, count: 2}]
---
title: The hand stays revealed after the combat in which Stromgald Spy attacked
mana: enough
players:
  A: {battlefield: [Stromgald Spy]}
  B: {library: [Shock, Forest]}
steps:
  - attack: [Stromgald Spy]
  - at: turn 2 main1
  - expect: [{player: B, life: 20}, {revealed: Shock}]
---
title: The active player chooses what Teferi's Realm phases out
mana: enough
players:
  A: {battlefield: [Teferi's Realm, Hill Giant, {card: Pacifism, attachedTo: Hill Giant}]}
  B: {battlefield: [Glorious Anthem, Sol Ring], choices: [non-Aura enchantment]}
steps:
  - at: turn 2 draw
  - expect: [{card: Glorious Anthem, count: 0}, {card: Pacifism}, {card: Sol Ring}, {card: Hill Giant}]
---
title: Only those who discarded the greatest mana value lose life
mana: enough
players:
  A: {battlefield: [Scythe Specter]}
  B: {hand: [Shock]}
  C: {hand: [Hill Giant]}
steps:
  - attack: [Scythe Specter]
  - at: main2
  - expect: [{player: B, life: 16}, {player: C, life: 16}, {player: A, life: 20}]
---
title: Journey to the Lost City sacrifices itself on a 20
mana: enough
start: turn 3 upkeep
rolls: [20]
players:
  A: {battlefield: [Journey to the Lost City], library: [Hill Giant, Shock, Forest, Gray Ogre, Island]}
  B: {}
steps:
  - at: draw
  - expect: [{card: Journey to the Lost City, zone: graveyard}, {card: Hill Giant}, {card: Forest}, {card: Shock, zone: exile}]
---
title: Journey to the Lost City counts the creature cards that it exiled
mana: enough
start: turn 3 upkeep
rolls: [12]
players:
  A: {battlefield: [Journey to the Lost City], library: [Hill Giant, Shock, Forest, Gray Ogre, Island]}
  B: {}
steps:
  - at: draw
  - expect: [{card: Journey to the Lost City}, {card: Wolf, pt: 4/4}]
---
title: Each foe keeps one creature untapped
mana: enough
players:
  A: {hand: [Regna's Sanction], battlefield: [Grizzly Bears], choices: [friend, foe]}
  B: {battlefield: [Hill Giant, Gray Ogre], choices: [Gray Ogre]}
steps:
  - cast: Regna's Sanction
  - resolve: all
  - expect: [{card: Hill Giant, tapped: true}, {card: Gray Ogre, tapped: false}, {card: Grizzly Bears, tapped: false, pt: 3/3}]
---
title: Triton Tactics taps what its target blocked, though the target has died
mana: enough
players:
  A: {battlefield: [{card: Serra Angel}, Ardent Militia]}
  B: {hand: [Triton Tactics], battlefield: [Birds of Paradise]}
steps:
  - attack: [Serra Angel, Ardent Militia]
  - block: [{card: Birds of Paradise, attacker: Serra Angel}]
  - {cast: Triton Tactics, targets: [Birds of Paradise]}
  - at: turn 3 main1
  - expect: [{card: Birds of Paradise, zone: graveyard}, {card: Serra Angel, tapped: true}, {card: Ardent Militia, tapped: false}]
---
title: Marcus gives a counter to a creature without one, and a card for one with
players:
  A: {battlefield: ["Marcus, Mutant Mayor", Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}]}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - at: main2
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}, {zone: hand, player: A, count: 1}]
