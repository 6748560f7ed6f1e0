title: A card that is exiled in place of the chosen creature goes back to the hand
players:
  A: {mana: enough, hand: ["Cloak and Dagger, Entwined", Murder], choices: [B, Hill Giant, yes, Shock]}
  B: {battlefield: [Hill Giant], hand: [Shock, Forest]}
steps:
  - cast: Cloak and Dagger, Entwined
  - resolve: all
  - expect: [{card: Shock, zone: exile}, {card: Hill Giant, zone: battlefield}]
  - {cast: Murder, targets: ["Cloak and Dagger, Entwined"]}
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: The chosen creature is exiled in place of a card, and comes back to the battlefield
players:
  A: {mana: enough, hand: ["Cloak and Dagger, Entwined", Murder], choices: [B, Hill Giant, yes, exile the chosen creature]}
  B: {battlefield: [Hill Giant], hand: [Shock]}
steps:
  - cast: Cloak and Dagger, Entwined
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {card: Hill Giant, zone: exile}]
  - {cast: Murder, targets: ["Cloak and Dagger, Entwined"]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}]
