title: A player who passed may top a later bid, and only the high bidder loses life
players:
  A: {mana: enough, hand: [Illicit Auction], choices: ["no", "no"]}
  B: {battlefield: [Hill Giant], choices: ["no", "yes", X=5]}
  C: {choices: ["yes", X=3, "no"]}
steps:
  - {cast: Illicit Auction, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 15}, {player: C, life: 20}, {card: Hill Giant, player: B}]
---
title: If nobody tops the opening bid of 0, the caster gains control for nothing
players: {A: {mana: enough, hand: [Illicit Auction]}, B: {battlefield: [Hill Giant]}}
steps:
  - {cast: Illicit Auction, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: A, life: 20}, {card: Hill Giant, player: A}]
---
title: A bid may be more than the bidder's life
players: {A: {mana: enough, hand: [Pain's Reward], choices: [X=2]}, B: {choices: ["yes", X=25]}}
steps:
  - cast: Pain's Reward
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: -5}]
