title: "Library of Leng saves what an effect discards, in any order"
mana: enough
players:
  A: {battlefield: [Library of Leng], hand: [Opt, Shock], choices: [yes, yes, Shock, Opt]}
  B: {}
steps:
  - effect: "Discard your hand, then draw a card."
  - resolve: all
  - expect: [{zone: graveyard, count: 0}, {card: Opt, zone: hand}]
---
title: "Library of Leng does nothing for a cost"
mana: enough
players:
  A: {battlefield: [Library of Leng, Wild Mongrel], hand: [Tormenting Voice, Opt, Shock], choices: [Opt, Shock]}
  B: {}
steps:
  - cast: Tormenting Voice
  - activate: Wild Mongrel
  - resolve: all
  - expect: [{zone: graveyard, count: 3}]
---
title: "Library of Leng does nothing for a discard that if-you-do asks about"
mana: enough
players:
  A: {battlefield: [Library of Leng], hand: [Keldon Raider, Opt]}
  B: {}
steps:
  - cast: Keldon Raider
  - resolve: all
  - resolve: all
  - expect: [{card: Opt, zone: graveyard}]
---
title: "A card that is discarded onto a library unseen is of no type"
mana: enough
players: {A: {battlefield: [Waste Not, Liliana's Caress], hand: [Mind Rot]}, B: {battlefield: [Library of Leng], hand: [Grizzly Bears, Forest], choices: [yes, yes]}}
steps: [{cast: Mind Rot, targets: [B]}, {resolve: all}, {expect: [{triggered: Waste Not, count: 0}, {triggered: Liliana's Caress, count: 2}]}]
