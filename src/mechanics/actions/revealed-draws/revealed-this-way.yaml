title: A card below the result may be exiled, once a turn
rolls: [5, 6]
mana: enough
players:
  A: {battlefield: [Priority Boarding], library: [Hill Giant, Shock]}
steps:
  - {effect: Roll a six-sided die.}
  - {effect: Roll a six-sided die.}
  - resolve: all
  - expect: [{zone: exile, count: 1}, {can: {cast: Hill Giant}}]
---
title: A card that is revealed and stays uses up the turn's chance
rolls: [4, 6]
mana: enough
players:
  A: {battlefield: [Priority Boarding], library: [Hill Giant, Shock]}
steps:
  - {effect: Roll a six-sided die.}
  - {effect: Roll a six-sided die.}
  - resolve: all
  - expect: [{zone: exile, count: 0}]
