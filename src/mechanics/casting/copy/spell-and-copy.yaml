title: Spinerock Tyrant gives wither to both spells
mana: enough
players:
  A: {battlefield: [Spinerock Tyrant], hand: [Shock], choices: [yes]}
  B: {battlefield: [Colossal Dreadmaw]}
steps:
  - {cast: Shock, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, counters: {-1/-1: 4}}]
---
title: Spinerock Tyrant gives wither to nothing if it makes no copy
mana: enough
players:
  A: {battlefield: [Spinerock Tyrant], hand: [Shock], choices: [no]}
  B: {battlefield: [Colossal Dreadmaw]}
steps:
  - {cast: Shock, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, counters: {-1/-1: 0}}]
---
title: A player who also copies a spell copies the original, with the original's target
players:
  A: {mana: enough, battlefield: ["Parnesse, the Subtle Brush"], hand: [Shock, Twincast], choices: [yes, C, B]}
  B: {choices: [yes, no]}
  C: {}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Twincast, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 16}, {player: C, life: 18}]
