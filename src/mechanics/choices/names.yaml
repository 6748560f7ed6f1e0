title: A token's name is not taken
players:
  A: {hand: [Pithing Needle], mana: "{C}", choices: [Treasure, Food, Mind Stone]}
  B: {battlefield: [Food, Mind Stone, 2 Island]}
steps:
  - cast: Pithing Needle
  - resolve: all
  - expect: [{can: {activate: Food}}, {cannot: {activate: Mind Stone, ability: "{1}"}}]
---
title: Naming the card Blood does not stop a Blood token
players:
  A: {hand: [Pithing Needle], mana: "{C}", choices: [Blood]}
  B: {battlefield: [Blood Token, Island], hand: [Forest]}
steps:
  - cast: Pithing Needle
  - resolve: all
  - expect: [{can: {activate: Blood Token}}]
---
title: A token that has a card's name is stopped, although no such card is in the game
players:
  A: {hand: [Pithing Needle], mana: "{C}", choices: [Prodigal Sorcerer]}
  B: {battlefield: [{card: Prodigal Sorcerer, token: true}]}
steps:
  - cast: Pithing Needle
  - resolve: all
  - expect: [{cannot: {activate: Prodigal Sorcerer}}]
---
title: A nonland name is not that of a land outside the game, nor of a land on a card's back
players:
  A: {hand: [Nevermore], mana: "{W}{W}{W}", choices: [Bayou, "Agadeem, the Undercrypt", Opt]}
  B: {battlefield: [Island], hand: [Opt]}
steps:
  - cast: Nevermore
  - resolve: all
  - expect: [{cannot: {cast: Opt}}]
---
title: A nonland card outside the game can be named, even one that is not supported
players:
  A: {hand: [Nevermore], mana: "{W}{W}{W}", choices: [Shahrazad, Opt]}
  B: {battlefield: [Island], hand: [Opt]}
steps:
  - cast: Nevermore
  - resolve: all
  - expect: [{can: {cast: Opt}}]
---
title: Day of the Moon goads the creatures of every name chosen so far, and no other
mana: enough
players:
  A: {hand: [Day of the Moon], choices: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
steps:
  - cast: Day of the Moon
  - resolve: all
  - {at: turn 4 end}
  - expect: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Gray Ogre, tapped: false}]
---
title: "Mindblaze counts the library"
mana: enough
players:
  A: {hand: [Mindblaze], choices: [Opt, 2]}
  B: {library: [Opt, Shock, Opt]}
steps:
  - {cast: Mindblaze, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{player: B, life: 12}]
---
title: "Tunnel Vision mills down to the card"
mana: enough
players:
  A: {hand: [Tunnel Vision], choices: [Shock]}
  B: {library: [Opt, Opt, Shock, Opt]}
steps:
  - {cast: Tunnel Vision, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{zone: graveyard, count: 3}, {card: Shock, zone: library}]
---
title: "Tunnel Vision mills nothing without it"
mana: enough
players:
  A: {hand: [Tunnel Vision, Shock], choices: [Shock]}
  B: {library: [Opt, Opt]}
steps:
  - {cast: Tunnel Vision, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{zone: graveyard, count: 1}]
---
title: "Booby Trap springs on the named card"
mana: enough
players:
  A: {hand: [Booby Trap], choices: [Shock]}
  B: {library: [Opt, Shock]}
steps:
  - cast: Booby Trap
  - resolve: all
  - {effect: "Each opponent draws a card."}
  - resolve: all
  - expect: [{player: B, life: 20}]
  - {effect: "Each opponent draws a card."}
  - resolve: all
  - resolve: all
  - expect: [{player: B, life: 10}]
