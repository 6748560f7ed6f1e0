title: A shuffled pile is manifested whole
players: {A: {mana: enough, hand: [Ghastly Conscription]}, B: {graveyard: [Hill Giant, Shock, Serra Angel]}}
steps:
  - {cast: Ghastly Conscription, targets: [B]}
  - resolve: all
  - expect: [{card: face-down, player: A, count: 2}, {zone: graveyard, player: B, count: 1}, {zone: exile, count: 0}]
---
title: The pile that the opponent picks goes to the hand, whichever was turned up
players: {A: {mana: enough, hand: [Hostile Negotiations], library: [3 Forest, 2 Island], choices: [pile 1]}, B: {choices: [pile 2]}}
steps:
  - cast: Hostile Negotiations
  - resolve: all
  - expect: [{card: Island, zone: hand, count: 2}, {card: Forest, zone: graveyard, count: 3}, {player: A, life: 17}]
---
title: Each opponent loses the pile of theirs that was picked for them
players:
  A: {mana: enough, hand: [Make an Example], choices: [pile 1, pile 2]}
  B: {battlefield: [Hill Giant, Grizzly Bears], choices: [Hill Giant]}
  C: {battlefield: [Ornithopter, Serra Angel], choices: [Ornithopter]}
steps:
  - cast: Make an Example
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}, {card: Ornithopter}, {card: Serra Angel, zone: graveyard}]
---
title: The other pile is returned
players: {A: {mana: enough, hand: [Death or Glory], graveyard: [Hill Giant, Serra Angel], choices: [Hill Giant]}, B: {choices: [pile 2]}}
steps:
  - cast: Death or Glory
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Serra Angel, zone: exile}]
---
title: A draw is replaced by the top card of an exiled pile
players: {A: {mana: enough, hand: [Mangara's Tome], library: [5 Shock, 5 Forest]}}
steps:
  - cast: Mangara's Tome
  - activate: Mangara's Tome
  - effect: Draw two cards.
  - expect: [{card: Shock, zone: hand, count: 1}, {card: Forest, zone: hand, count: 1}, {zone: exile, count: 4}]
---
title: The whole pile goes back on top of the library
players: {A: {battlefield: [Triumph of Saint Katherine], library: [6 Shock, Forest]}}
steps:
  - {effect: Destroy target creature., targets: [Triumph of Saint Katherine]}
  - {effect: Mill seven cards.}
  - expect: [{card: Forest, zone: library}, {card: Triumph of Saint Katherine, zone: graveyard}, {zone: exile, count: 0}]
