title: Infect gives poison to a player and -1/-1 counters to a creature
players:
  A: {battlefield: [2 Glistener Elf]}
  B: {battlefield: [Wall of Wood]}
steps:
  - attack: [Glistener Elf, Glistener Elf]
  - block: [{card: Wall of Wood, attacker: Glistener Elf}]
  - at: main2
  - expect:
      - {player: B, life: 20, counters: {poison: 1}}
      - {card: Wall of Wood, damage: 0, counters: {-1/-1: 1}}
---
title: Toxic gives poison as well as the loss of life
players:
  A: {battlefield: [Branchblight Stalker]}
  B: {}
steps:
  - attack: Branchblight Stalker
  - at: main2
  - expect: [{player: B, life: 17, counters: {poison: 2}}, {cites: 702.164c}]
---
title: Indestructible survives lethal damage and destruction, but not a toughness of 0
players:
  A: {battlefield: [Mountain, 4 Swamp], hand: [Shock, Murder, Disfigure]}
  B: {battlefield: [Darksteel Myr]}
steps:
  - {cast: Shock, targets: [Darksteel Myr]}
  - {cast: Murder, targets: [Darksteel Myr]}
  - resolve: all
  - expect: [{card: Darksteel Myr, damage: 2}, {cites: 702.12b}]
  - {cast: Disfigure, targets: [Darksteel Myr]}
  - resolve: all
  - expect: [{card: Darksteel Myr, zone: graveyard}]
---
title: Wither gives counters to a creature, and a player loses life as usual
players:
  A: {battlefield: [2 Sickle Ripper]}
  B: {battlefield: [Wall of Wood]}
steps:
  - attack: [Sickle Ripper, Sickle Ripper]
  - block: [{card: Wall of Wood, attacker: Sickle Ripper}]
  - at: main2
  - expect: [{player: B, life: 18}, {card: Wall of Wood, damage: 0, counters: {-1/-1: 2}}, {cites: 702.80a}]
