title: Cycling triggers Drannith Stinger, and another discard does not
players:
  A: {battlefield: [Drannith Stinger, 2 Mountain], hand: [Forgotten Cave, Faithless Looting]}
  B: {}
steps:
  - {activate: Forgotten Cave, ability: cycling}
  - cast: Faithless Looting
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Typecycling finds a card of that type
players:
  A: {battlefield: [2 Wastes], hand: [Twisted Abomination], library: [Forest, Swamp], choices: [Swamp]}
  B: {}
steps:
  - {activate: Twisted Abomination, ability: swampcycling}
  - resolve: all
  - expect: [{card: Swamp, zone: hand}, {card: Twisted Abomination, zone: graveyard}]
---
title: A card's own cycling trigger works from the graveyard
players:
  A: {battlefield: [2 Plains], hand: [Renewed Faith]}
  B: {}
steps:
  - {activate: Renewed Faith, ability: cycling}
  - resolve: all
  - expect: [{player: A, life: 22}, {player: A, zone: hand, count: 1}]
---
title: Astral Drift triggers on its own cycling, but not on another's from the graveyard
players:
  A: {battlefield: [4 Plains], hand: [Astral Drift, Secluded Steppe]}
  B: {battlefield: [2 Memnite]}
steps:
  - {activate: Astral Drift, ability: cycling}
  - {activate: Secluded Steppe, ability: cycling}
  - resolve: all
  - expect: [{card: Memnite, count: 1}]
---
title: Abandoned Sarcophagus exiles a card with cycling unless it was cycled
mana: enough
players:
  A: {battlefield: [Abandoned Sarcophagus], hand: [Barren Moor, Censor], library: [Tranquil Thicket, Forest]}
steps:
  - {activate: Barren Moor, ability: cycling}
  - effect: Discard your hand.
  - expect: [{card: Barren Moor, zone: graveyard}, {card: Censor, zone: exile}, {card: Tranquil Thicket, zone: exile}]
