title: A meld pair becomes one permanent, and two cards again when it dies
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
steps:
  - {at: begin-combat, resolve: all}
  - expect: [{card: Chittering Host, pt: 5/6}, {zone: exile, count: 0}]
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - expect: [{card: Graf Rats, zone: graveyard}, {card: Midnight Scavengers, zone: graveyard}]
---
title: Half of a pair that another player controls does not meld
players: {A: {battlefield: [Graf Rats]}, B: {battlefield: [Midnight Scavengers]}}
steps:
  - {at: main2, expect: [{card: Graf Rats}, {cites: "603.4"}]}
---
title: Melding is not mutating, so a melded permanent that mutates has mutated once
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers, 3 Swamp], hand: [Insatiable Hemophage], choices: [over]}
  B: {}
steps:
  - {at: begin-combat, resolve: all}
  - {at: main2, cast: Insatiable Hemophage, using: mutate, targets: [Chittering Host]}
  - resolve: all
  - expect: [{player: B, life: 19}]
