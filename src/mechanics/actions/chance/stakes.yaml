title: The stakes double with each flip, and the winner of a flip decides whether to go on
flips: [win, lose, lose]
mana: enough
players:
  A: {hand: [Game of Chaos], choices: [yes]}
  B: {choices: [yes, no]}
steps:
  - {cast: Game of Chaos, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 15}, {player: B, life: 25}]
---
title: "\"Those cards\" in a row of a table are the ones that the row above describes"
rolls: [15]
mana: enough
players:
  A: {hand: [Revivify], battlefield: [Hill Giant], graveyard: [Grizzly Bears]}
steps:
  - {effect: Destroy all creatures.}
  - {cast: Revivify}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: A lost flip destroys the target that the opponent chose
flips: [lose]
mana: enough
players:
  A: {battlefield: [Mogg Assassin, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Mogg Assassin, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: One row of a table speaks of the cards that were found, whatever the row above does with them
rolls: [12]
mana: enough
players:
  A: {hand: [Druid of the Emerald Grove], library: [Forest, Island, Shock]}
steps:
  - {cast: Druid of the Emerald Grove}
  - resolve: all
  - expect: [{card: Forest, tapped: true}, {card: Island, zone: hand}]
