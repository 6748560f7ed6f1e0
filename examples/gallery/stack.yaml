title: Does Lightning Bolt kill a 2/3 Tarmogoyf?
id: bolt-the-goyf
note: Not if it is the first instant in a graveyard. The Bolt is there before state-based actions are checked, so Tarmogoyf is a 3/4 with 3 damage.
players:
  A:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
    graveyard: [Forest, Divination]
  B:
    battlefield: [Tarmogoyf]
steps:
  - {cast: Lightning Bolt, targets: [Tarmogoyf]}
  - resolve: 1
  - expect: [{card: Tarmogoyf, pt: 3/4, damage: 3}]
---
title: Do I gain life from Lightning Helix if its target is gone?
id: helix-without-a-target
note: No. A spell whose only target is illegal does not resolve, and none of it happens.
players:
  A:
    battlefield: [Mountain, Plains]
    hand: [Lightning Helix]
  B:
    battlefield: [Island, Hill Giant]
    hand: [Unsummon]
steps:
  - {cast: Lightning Helix, targets: [Hill Giant]}
  - {cast: Unsummon, targets: [Hill Giant], respond: true}
  - resolve: 1
  - resolve: 1
  - expect: [{player: A, life: 20}, {cites: 608.2b}]
---
title: Does killing Prodigal Pyromancer stop its damage?
id: kill-the-source
note: No. Once activated, the ability is on the stack by itself, and deals the damage without its source.
players:
  A:
    battlefield: [Prodigal Pyromancer]
  B:
    battlefield: [Mountain, Llanowar Elves]
    hand: [Shock]
steps:
  - {activate: Prodigal Pyromancer, targets: [Llanowar Elves]}
  - {cast: Shock, targets: [Prodigal Pyromancer], respond: true}
  - resolve: 1
  - resolve: 1
  - expect: [{card: Prodigal Pyromancer, zone: graveyard}, {card: Llanowar Elves, zone: graveyard}]
---
title: Does Cloudshift save a creature from Doom Blade?
id: a-new-object
note: Yes. What comes back is a new object, which Doom Blade never targeted. It comes back without its counters too.
players:
  A:
    battlefield: [2 Swamp]
    hand: [Doom Blade]
  B:
    battlefield: [Plains, {card: Serra Angel, counters: {+1/+1: 1}}]
    hand: [Cloudshift]
steps:
  - {cast: Doom Blade, targets: [Serra Angel]}
  - {cast: Cloudshift, targets: [Serra Angel], respond: true}
  - resolve: 1
  - resolve: 1
  - expect: [{card: Serra Angel, pt: 4/4}, {cites: 608.2b}]
