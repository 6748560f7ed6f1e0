title: Doomsday leaves five cards of the library and graveyard
mana: enough
players:
  A: {hand: [Doomsday], graveyard: [Shock, Forest], library: [6 Island], choices: [Shock]}
steps:
  - {cast: Doomsday}
  - resolve: all
  - expect: [{zone: library, player: A, count: 5}, {zone: exile, count: 3}, {card: Shock, zone: library}, {player: A, life: 10}]
---
title: Tithe finds a second Plains only against a player with more lands
mana: enough
players:
  A: {hand: [2 Tithe], library: [5 Plains]}
  B: {battlefield: [Forest]}
  C: {}
steps:
  - {cast: Tithe, targets: [B]}
  - {cast: Tithe, targets: [C]}
  - resolve: all
  - expect: [{card: Plains, zone: hand, count: 3}]
---
title: An overloaded Winds of Abandon gives each player a land for each of their creatures
mana: enough
players:
  A: {hand: [Winds of Abandon], battlefield: [Hill Giant]}
  B: {battlefield: [2 Grizzly Bears, {card: Savannah Lions, token: true}], library: [5 Forest]}
  C: {battlefield: [Ornithopter], library: [5 Island]}
steps:
  - {cast: Winds of Abandon, using: overload}
  - resolve: all
  - expect: [{card: Forest, player: B, tapped: true, count: 3}, {card: Island, player: C, count: 1}, {card: Wastes, count: 0}]
---
title: The cards that Indomitable Creativity finds enter together
mana: enough
players:
  A: {hand: [Indomitable Creativity], battlefield: [2 Ornithopter, Darksteel Relic], library: [Forest, Soul Warden, Island, Soul Warden, Hill Giant]}
  B: {battlefield: [Memnite], library: [Swamp, Grizzly Bears]}
steps:
  - {cast: Indomitable Creativity, x: 4, targets: [Ornithopter, Ornithopter, Darksteel Relic, Memnite]}
  - resolve: all
  - expect: [{card: Soul Warden, count: 2}, {card: Grizzly Bears, player: B}, {card: Hill Giant, count: 0}, {player: A, life: 24}]
---
title: Invasion of Arcavios finds a card outside the game
mana: enough
players:
  A: {hand: [Invasion of Arcavios], sideboard: [Shock]}
steps:
  - {cast: Invasion of Arcavios}
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: Grinning Totem's card goes to the graveyard if it was not played
mana: enough
players:
  A: {battlefield: [Grinning Totem]}
  B: {library: [Shock, 5 Forest]}
steps:
  - {activate: Grinning Totem, targets: [B]}
  - at: turn 3
  - expect: [{card: Shock, zone: graveyard, player: B}]
