title: The creature that was not chosen gets the counter
mana: enough
players:
  A: {hand: [Retribution]}
  B: {battlefield: [Grizzly Bears, Hill Giant], choices: [Grizzly Bears]}
steps:
  - {cast: Retribution, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 2/2}]
---
title: A chosen creature that can't be sacrificed is still not the other
mana: enough
players:
  A: {hand: [Retribution]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Tajuru Preserver], choices: [Grizzly Bears]}
steps:
  - {cast: Retribution, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, pt: 2/2}]
