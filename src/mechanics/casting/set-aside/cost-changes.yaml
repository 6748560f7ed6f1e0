title: With Ranar, only the first card of a turn is foretold for nothing
players:
  A: {battlefield: [Ranar the Ever-Watchful], hand: [Behold the Multiverse, Saw It Coming]}
steps:
  - {activate: Behold the Multiverse, ability: foretell}
  - resolve: all
  - expect: [{card: Spirit, count: 1}, {cannot: {activate: Saw It Coming, ability: foretell}}]
---
title: A card that becomes foretold is not one that its owner foretells
players:
  A: {battlefield: [Dream Devourer], hand: [Ethereal Valkyrie], mana: enough}
steps:
  - {cast: Ethereal Valkyrie}
  - resolve: all
  - expect: [{zone: exile, count: 1}, {card: Dream Devourer, pt: 0/3}]
---
title: Ranar triggers once for a spell that exiles several permanents, and not for an opponent's
mana: enough
players:
  A: {battlefield: [Ranar the Ever-Watchful], hand: [Dust to Dust]}
  B: {battlefield: [3 Ornithopter], hand: [Swords to Plowshares]}
steps:
  - {cast: Dust to Dust, targets: [Ornithopter, Ornithopter]}
  - {cast: Swords to Plowshares, targets: [Ornithopter]}
  - resolve: all
  - expect: [{card: Spirit, count: 1}]
---
title: Cosmos Charger's controller foretells for {1} on an opponent's turn
start: turn 2 main1
players:
  A: {battlefield: [Cosmos Charger, Island], hand: [Saw It Coming]}
  B: {battlefield: [2 Island], hand: [Behold the Multiverse]}
steps:
  - {activate: Saw It Coming, ability: foretell}
  - at: turn 3
  - expect: [{card: Saw It Coming, zone: hand, count: 0}, {cannot: {activate: Behold the Multiverse, ability: foretell}}]
---
title: Doc Aurlock makes plotting cheaper from the hand only
players:
  A:
    battlefield: ["Doc Aurlock, Grizzled Genius", "Fblthp, Lost on the Range", 2 Island]
    hand: [Djinn of Fool's Fall]
    library: [Divination]
steps:
  - expect: [{can: {activate: Djinn of Fool's Fall, ability: plot}}, {cannot: {activate: Divination, ability: plot}}]
