title: An opponent makes the piles for Fact or Fiction, and its caster picks
players:
  A: {battlefield: [4 Island], hand: [Fact or Fiction], library: [Opt, Memnite, 4 Swamp], choices: [pile 1]}
  B: {choices: [Opt, Memnite]}
steps:
  - cast: Fact or Fiction
  - resolve: all
  - expect: [{player: A, zone: hand, count: 2}, {card: Swamp, zone: graveyard, count: 3}]
---
title: The rest are the others of the description that was chosen from
players:
  A: {battlefield: [6 Plains, Memnite], hand: [Divine Reckoning]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Forest], choices: [Hill Giant]}
steps:
  - cast: Divine Reckoning
  - resolve: all
  - expect: [{card: Memnite}, {card: Hill Giant}, {card: Forest}, {card: Grizzly Bears, zone: graveyard}]
