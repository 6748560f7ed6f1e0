title: Venturing moves one room at a time
players: {A: {battlefield: [10 Plains], hand: [2 Veteran Dungeoneer], choices: [Lost Mine of Phandelver, Goblin Lair]}, B: {}}
steps:
  - cast: Veteran Dungeoneer
  - resolve: all
  - expect: [{card: Goblin, count: 0}]
  - cast: Veteran Dungeoneer
  - resolve: all
  - expect: [{card: Goblin, count: 1}]
---
title: The initiative leads into Undercity at once and at each upkeep
players: {A: {battlefield: [4 Plains], hand: [Goliath Paladin, Plains], library: [9 Forest], choices: [Forest, Forge]}, B: {}}
steps:
  - play: Plains
  - cast: Goliath Paladin
  - resolve: all
  - expect: [{card: Forest, zone: hand, count: 1}]
  - {at: turn 3, expect: [{card: Goliath Paladin, counters: {+1/+1: 2}}]}
---
title: A dungeon is completed once its last room's ability has resolved
cards:
  - {name: Delver's Map, type_line: Enchantment, oracle_text: "{0}: Venture into the dungeon.\nWhenever you complete a dungeon, you gain 5 life."}
players: {A: {battlefield: [Delver's Map], choices: [Tomb of Annihilation, Oubliette]}, B: {}}
steps:
  - {repeat: 2, steps: [{activate: Delver's Map}, {resolve: all}]}
  - expect: [{player: A, life: 19}]
  - activate: Delver's Map
  - resolve: all
  - expect: [{card: The Atropal, pt: 4/4}, {player: A, life: 24}]
---
title: The emblem counts a dungeon once it is completed
players: {A: {battlefield: [Grizzly Bears], emblems: [Ellywick Tumblestrum], choices: [Lost Mine of Phandelver]}}
steps:
  - expect: [{card: Grizzly Bears, pt: 2/2}]
  - {effect: Venture into the dungeon four times.}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5, counters: {+1/+1: 1}}]
---
title: Hama Pashar doubles the rooms of its controller's dungeon only
players:
  A: {battlefield: ["Hama Pashar, Ruin Seeker"], choices: [Dungeon of the Mad Mage]}
  B: {choices: [Dungeon of the Mad Mage]}
steps:
  - effect: Venture into the dungeon.
  - {effect: Venture into the dungeon., by: B}
  - resolve: all
  - expect: [{player: A, life: 22}, {player: B, life: 21}]
