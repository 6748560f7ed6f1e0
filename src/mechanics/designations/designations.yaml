title: Night falls after a turn without spells, and day returns after two
players: {A: {battlefield: [4 Mountain], hand: [Tavern Ruffian]}, B: {hand: [2 Ornithopter]}}
steps:
  - cast: Tavern Ruffian
  - {at: turn 2, expect: [{card: Tavern Ruffian}]}
  - {at: turn 3, expect: [{card: Tavern Smasher, pt: 6/5}]}
  - {at: turn 4, cast: Ornithopter}
  - cast: Ornithopter
  - {at: turn 5, expect: [{card: Tavern Ruffian}]}
---
title: The monarch draws at their end step, and combat damage takes the crown
players: {A: {battlefield: [4 Plains], hand: [Palace Sentinels]}, B: {battlefield: [Storm Crow]}}
steps:
  - cast: Palace Sentinels
  - {at: turn 2, expect: [{player: A, zone: hand, count: 1}]}
  - attack: Storm Crow
  - {at: turn 3 upkeep, expect: [{player: B, zone: hand, count: 2}, {player: A, zone: hand, count: 1}, {cites: 725.2}]}
---
title: Speed rises once a turn, up to max speed
players: {A: {battlefield: [Swiftwing Assailant]}, B: {}}
steps:
  - attack: Swiftwing Assailant
  - {at: turn 3, attack: Swiftwing Assailant}
  - {at: main2, expect: [{card: Swiftwing Assailant, lacks: vigilance}]}
  - {at: turn 5, attack: Swiftwing Assailant}
  - {at: main2, expect: [{card: Swiftwing Assailant, has: vigilance}]}
---
title: The Ring-bearer is legendary, and larger creatures can't block it
players: {A: {battlefield: [2 Island, Grizzly Bears], hand: [Birthday Escape]}, B: {battlefield: [Craw Wurm]}}
steps:
  - cast: Birthday Escape
  - attack: Grizzly Bears
  - {block: [{card: Craw Wurm, attacker: Grizzly Bears}], attempt: true}
  - {at: main2, expect: [{player: B, life: 18}, {card: Grizzly Bears, is: Legendary}, {card: Craw Wurm, isNot: Legendary}]}
---
title: Radiation costs life and counters for nonland cards only
start: turn 1 upkeep
players: {A: {counters: {rad: 2}, library: [Grizzly Bears, 5 Forest]}, B: {}}
steps:
  - {at: main1, resolve: all}
  - expect: [{player: A, life: 19, counters: {rad: 1}}, {player: A, zone: graveyard, count: 2}]
---
title: An Infinity ability works only once its permanent is harnessed
cards:
  - {name: Test Stone, type_line: Artifact, oracle_text: "{T}: Harness ~.\n∞ — Creatures you control get +1/+1."}
players: {A: {battlefield: [Test Stone, Grizzly Bears]}, B: {}}
steps:
  - expect: [{card: Grizzly Bears, pt: 2/2}]
  - activate: Test Stone
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}]
---
title: A harnessed Stone brings a creature back at each upkeep
players: {A: {battlefield: [The Soul Stone, 7 Swamp, Ornithopter], graveyard: [Grizzly Bears]}, B: {}}
steps:
  - {activate: The Soul Stone, ability: "{6}{B}"}
  - {at: turn 3, expect: [{card: Grizzly Bears}, {cites: 701.64a}]}
---
title: A solved ability can't be activated before the Case is solved
players: {A: {battlefield: [Case of the Filched Falcon, 3 Darksteel Relic, 3 Island]}, B: {}}
steps:
  - expect: [{cannot: {activate: Case of the Filched Falcon}}]
  - {at: turn 3, expect: [{can: {activate: Case of the Filched Falcon}}]}
---
title: The first day is not a change from night, and the first nightfall is one
players: {A: {battlefield: [3 Mountain], hand: [Brimstone Vandal]}, B: {}}
steps:
  - cast: Brimstone Vandal
  - {at: turn 2, expect: [{player: B, life: 20}]}
  - {at: turn 3, expect: [{player: B, life: 19}]}
---
title: Knights of the Black Rose drains one who takes the crown that you began the turn with
mana: enough
players:
  A: {hand: [Knights of the Black Rose]}
  B: {hand: [Thorn of the Black Rose]}
steps:
  - cast: Knights of the Black Rose
  - resolve: all
  - {at: turn 2 main1, cast: Thorn of the Black Rose, by: B}
  - resolve: all
  - expect: [{player: A, life: 22}, {player: B, life: 18}]
---
title: Knights of the Black Rose does nothing if you began the turn without the crown
mana: enough
players:
  A: {hand: [Knights of the Black Rose]}
  B: {battlefield: [Vedalken Orrery], hand: [Thorn of the Black Rose]}
steps:
  - cast: Knights of the Black Rose
  - resolve: all
  - {cast: Thorn of the Black Rose, by: B}
  - resolve: all
  - expect: [{card: Thorn of the Black Rose, count: 1}, {player: A, life: 20}, {player: B, life: 20}]
