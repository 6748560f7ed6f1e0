title: Split second allows mana abilities and nothing else
players:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {battlefield: [2 Island, Prodigal Sorcerer], hand: [Counterspell]}
steps:
  - {cast: Sudden Shock, targets: [B]}
  - expect:
      - {cannot: {cast: Counterspell}}
      - {cannot: {activate: Prodigal Sorcerer}}
      - {can: {activate: Island}}
---
title: A spell that has split second if kicked has it on the stack
players:
  A: {battlefield: [4 Mountain], hand: [Molten Disaster], choices: [yes]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Molten Disaster, x: 1}
  - expect: [{cannot: {cast: Shock, targets: [A], by: B}}]
