title: Ward counters a spell unless its cost is paid
players:
  A: {battlefield: [4 Mountain], hand: [2 Shock], choices: [no, yes]}
  B: {battlefield: [Tomakul Honor Guard]}
steps:
  - {cast: Shock, targets: [Tomakul Honor Guard]}
  - resolve: all
  - expect: [{card: Tomakul Honor Guard}, {cites: "702.21a"}]
  - {cast: Shock, targets: [Tomakul Honor Guard]}
  - resolve: all
  - expect: [{card: Tomakul Honor Guard, zone: graveyard}]
---
title: "Only what can target nothing but Walls is kept off"
mana: enough
players:
  A: {hand: [Tunnel, Murder, Chaos Charm], battlefield: [Dwarven Demolition Team]}
  B: {battlefield: [Wall of Shadows]}
steps:
  - expect: [{cannot: {cast: Tunnel}}, {cannot: {activate: Dwarven Demolition Team}}, {can: {cast: Murder, targets: [Wall of Shadows]}}, {cannot: {cast: Chaos Charm, modes: [1], targets: [Wall of Shadows]}}, {can: {cast: Chaos Charm, modes: [2], targets: [Wall of Shadows]}}]
---
title: Shalai shields her controller and their other creatures, but not herself
players:
  A: {battlefield: ["Shalai, Voice of Plenty", Grizzly Bears]}
  B: {mana: enough, hand: [Shock]}
steps:
  - expect:
      - cannot: {cast: Shock, by: B, targets: [A]}
      - cannot: {cast: Shock, by: B, targets: [Grizzly Bears]}
      - can: {cast: Shock, by: B, targets: ["Shalai, Voice of Plenty"]}
