title: "Balance counts creatures only after lands are gone"
mana: enough
players:
  A: {hand: [Balance, 2 Opt], battlefield: [Dryad Arbor, Hill Giant]}
  B: {battlefield: [2 Grizzly Bears], hand: [Shock]}
steps:
  - cast: Balance
  - resolve: all
  - expect: [{card: Dryad Arbor, count: 0}, {card: Grizzly Bears, count: 1}, {card: Hill Giant}, {zone: hand, count: 2}]
---
title: "Each player keeps what they choose"
mana: enough
players:
  A: {hand: [Balance], battlefield: [Forest, Island], choices: [Island]}
  B: {battlefield: [Swamp]}
steps:
  - cast: Balance
  - resolve: all
  - expect: [{card: Island}, {card: Forest, count: 0}, {card: Swamp}]
