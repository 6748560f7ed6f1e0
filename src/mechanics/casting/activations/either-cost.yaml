title: Any player may pay either cost
players:
  A: {mana: "{R}", hand: [Shock], battlefield: [Tidal Control]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - expect: [{cannot: {activate: Tidal Control, ability: "{2}", by: B}}]
  - {activate: Tidal Control, ability: Pay, by: B, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}, {cites: 701.6}]
---
title: "An ability without {T} hurts the controller of its artifact, and one with it does so only for the tapping"
mana: enough
players:
  A: {battlefield: [Haunting Wind]}
  B: {battlefield: [Bottle Gnomes, Sol Ring]}
steps:
  - {activate: Bottle Gnomes}
  - {activate: Sol Ring}
  - resolve: all
  - expect: [{triggered: Haunting Wind, count: 2}, {player: B, life: 21}]
