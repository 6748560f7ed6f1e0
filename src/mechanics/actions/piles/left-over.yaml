title: Barrin's Spite returns the creature that was not sacrificed
mana: enough
players:
  A: {hand: [Barrin's Spite]}
  B: {battlefield: [Hill Giant, Grizzly Bears], choices: [Grizzly Bears]}
steps:
  - {cast: Barrin's Spite, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: graveyard}]
---
title: Under Fight or Flight only the chosen pile attacks
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {battlefield: [Fight or Flight], choices: [Hill Giant, done]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{can: {attack: [Hill Giant]}}, {cannot: {attack: [Grizzly Bears]}}]
