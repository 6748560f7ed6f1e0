title: Light Up the Night needs an X only with flashback
mana: enough
players:
  A: {hand: [{card: Light Up the Night, id: held}], graveyard: [{card: Light Up the Night, id: buried}], battlefield: [Jace Beleren]}
  B: {}
steps:
  - expect: [{can: {cast: held, x: 0, targets: [B]}}, {cannot: {cast: buried, x: 0, targets: [B]}}, {can: {cast: buried, x: 1, targets: [B]}}]
---
title: Lethal Throwdown draws a card when the choice is to sacrifice a modified creature
mana: enough
players:
  A: {hand: [Lethal Throwdown], battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}], choices: [sacrifice a modified creature]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Lethal Throwdown, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {zone: hand, player: A, count: 1}]
---
title: Lethal Throwdown draws nothing when the choice is to sacrifice a creature
mana: enough
players:
  A: {hand: [Lethal Throwdown], battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}], choices: [sacrifice a creature]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Lethal Throwdown, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {zone: hand, player: A, count: 0}]
---
title: A copy of Liquid Fire uses the number that was chosen
mana: enough
players:
  A: {hand: [Liquid Fire, Twincast], choices: [X=2]}
  B: {battlefield: [Colossal Dreadmaw]}
steps:
  - {cast: Liquid Fire, targets: [Colossal Dreadmaw]}
  - {cast: Twincast, targets: [Liquid Fire], respond: true}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, damage: 4}, {player: B, life: 14}]
