title: Each player chooses what to sacrifice, and then all go at once
players:
  A: {battlefield: [Swamp, Blood Artist], hand: [Innocent Blood], choices: [B, B]}
  B: {battlefield: [Grizzly Bears, Hill Giant], choices: [Hill Giant]}
steps:
  - cast: Innocent Blood
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {player: B, life: 18}]
---
title: An opponent's edict takes nothing from Sigarda's controller
players:
  A: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
  B: {battlefield: ["Sigarda, Host of Herons"]}
steps:
  - {cast: Diabolic Edict, targets: [B]}
  - resolve: all
  - expect: [{card: "Sigarda, Host of Herons"}]
---
title: A creature that is exiled instead was destroyed, but not put into a graveyard this way
players:
  A: {battlefield: [8 Forest, Rest in Peace], hand: [Terastodon], choices: [Island, done]}
  B: {battlefield: [Island]}
steps:
  - cast: Terastodon
  - resolve: all
  - expect: [{card: Island, zone: exile}, {card: Elephant, count: 0}]
---
title: Terastodon pays an Elephant for what reaches a graveyard
players:
  A: {battlefield: [8 Forest], hand: [Terastodon], choices: [Island, done]}
  B: {battlefield: [Island]}
steps:
  - cast: Terastodon
  - resolve: all
  - expect: [{card: Elephant, player: B, count: 1}]
---
title: Each targeted opponent sacrifices their own greatest creature
players:
  A: {mana: enough, hand: [Will of the Abzan]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
  C: {battlefield: [Serra Angel, Llanowar Elves]}
steps:
  - {cast: Will of the Abzan, modes: [1], targets: [B, C]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Serra Angel, zone: graveyard}, {zone: battlefield, count: 2}, {player: C, life: 17}]
