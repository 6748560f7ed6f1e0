title: Firesong triggers for a white spell and not for an ability
mana: enough
players:
  A: {battlefield: [Firesong and Sunspeaker, Soul Warden], hand: [Revitalize, Raise the Alarm], choices: [B]}
  B: {}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{triggered: Firesong and Sunspeaker, count: 0}]
  - cast: Revitalize
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Sengir gains what the loser had as the turn began
mana: enough
players:
  A: {battlefield: ["Sengir, the Dark Baron"]}
  B: {life: 7}
  C: {}
steps:
  - {effect: "Target player loses 4 life.", targets: [B]}
  - {effect: "~ deals 9 damage to target player.", targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 27}]
---
title: Strong gains life from radiation, and from nothing else
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: ["Strong, the Brutish Thespian"], counters: {rad: 2}, library: [9 Shock]}
  B: {}
steps:
  - at: main2
  - expect: [{player: A, life: 22}]
  - {effect: "You lose 3 life."}
  - expect: [{player: A, life: 19}]
