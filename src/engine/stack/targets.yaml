title: Targets that must have different controllers are both illegal once they have the same
players:
  A: {battlefield: [Wind Drake], hand: [Run Away Together], mana: "{U}{U}"}
  B: {battlefield: [4 Island, Gray Ogre], hand: [Ray of Command]}
steps:
  - {cast: Run Away Together, targets: [Wind Drake, Gray Ogre]}
  - {cast: Ray of Command, targets: [Wind Drake], respond: true}
  - resolve: all
  - expect: [{card: Wind Drake, player: B}, {card: Gray Ogre}, {cites: 608.2b}]
---
title: A target that has left is compared as it last was, and the other is still returned
players:
  A: {battlefield: [Wind Drake], hand: [Run Away Together], mana: "{U}{U}"}
  B: {battlefield: [Mountain, Gray Ogre], hand: [Shock]}
steps:
  - {cast: Run Away Together, targets: [Wind Drake, Gray Ogre]}
  - {cast: Shock, targets: [Wind Drake], respond: true}
  - resolve: all
  - expect: [{card: Gray Ogre, zone: hand}]
---
title: Cards whose total power has grown too great are all illegal targets
players:
  A: {graveyard: [Tarmogoyf, Craw Wurm, Hill Giant], hand: [Reunion of the House], mana: "{W}{W}{W}{W}{W}{W}{W}"}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Reunion of the House, targets: [Tarmogoyf, Craw Wurm, Hill Giant]}
  - {cast: Shock, targets: [A], respond: true}
  - resolve: all
  - expect: [{card: Craw Wurm, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
---
title: Creatures that no longer share a type are illegal targets
players:
  A: {battlefield: [Secret Tunnel, 4 Wastes, Raging Goblin, Goblin Piker]}
  B: {battlefield: [2 Island, Hill Giant], hand: [Turn to Frog]}
steps:
  - {activate: Secret Tunnel, ability: "{4}", targets: [Raging Goblin, Goblin Piker]}
  - {cast: Turn to Frog, targets: [Goblin Piker], respond: true}
  - attack: [Raging Goblin]
  - block: [{card: Hill Giant, attacker: Raging Goblin}]
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: A target for one opponent is illegal once another controls it, even if that one had no target
players:
  A: {hand: [Enigma Thief], mana: "{U}{U}{U}{U}{U}{U}{U}", choices: [Wind Drake]}
  B: {battlefield: [Wind Drake]}
  C: {battlefield: [4 Island], hand: [Ray of Command]}
steps:
  - cast: Enigma Thief
  - resolve: 1
  - {cast: Ray of Command, targets: [Wind Drake], respond: true}
  - resolve: all
  - expect: [{card: Wind Drake, player: C}]
---
title: The target for the other opponent stays legal
players:
  A: {hand: [Mass Mutiny], mana: "{R}{R}{R}{R}{R}"}
  B: {battlefield: [Wind Drake]}
  C: {battlefield: [Gray Ogre, 4 Island], hand: [Ray of Command]}
steps:
  - {cast: Mass Mutiny, targets: [Wind Drake, Gray Ogre]}
  - {cast: Ray of Command, targets: [Wind Drake], respond: true}
  - resolve: all
  - expect: [{card: Wind Drake, player: C}, {card: Gray Ogre, player: A}]
---
title: A target for one opponent can't be changed to another's creature
players:
  A: {hand: [Mass Mutiny], mana: "{R}{R}{R}{R}{R}"}
  B: {battlefield: [Wind Drake, 2 Island], hand: [Redirect], choices: [yes, Gray Ogre]}
  C: {battlefield: [Gray Ogre]}
steps:
  - {cast: Mass Mutiny, targets: [Wind Drake]}
  - {cast: Redirect, targets: [Mass Mutiny], respond: true}
  - resolve: all
  - expect: [{card: Wind Drake, player: A}, {card: Gray Ogre, player: C}]
