title: "Feather brings a spell back at the end step"
mana: enough
players:
  A: {battlefield: ["Feather, the Redeemed"], hand: [Giant Growth]}
  B: {}
steps:
  - {cast: Giant Growth, targets: ["Feather, the Redeemed"]}
  - resolve: all
  - expect: [{card: Giant Growth, zone: exile}]
  - at: turn 1 end
  - resolve: all
  - expect: [{card: Giant Growth, zone: hand}]
---
title: "Feather does not save a spell whose target is gone"
mana: enough
players:
  A: {battlefield: ["Feather, the Redeemed", Hill Giant], hand: [Giant Growth]}
  B: {}
steps:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: 1
  - {effect: "Exile target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Giant Growth, zone: graveyard}]
---
title: "Sanctifier en-Vec exiles permanents, spells and other cards alike"
mana: enough
players:
  A: {battlefield: [Sanctifier en-Vec, Raging Goblin], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Raging Goblin]}
  - resolve: all
  - resolve: all
  - expect: [{card: Shock, zone: exile}, {card: Raging Goblin, zone: exile}]
