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
