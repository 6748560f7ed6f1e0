title: A single target is changed to another legal one
players:
  A: {battlefield: [Mountain], hand: [Lava Spike]}
  B: {battlefield: [4 Island], hand: [Deflection]}
steps:
  - {cast: Lava Spike, targets: [B]}
  - {cast: Deflection, targets: [Lava Spike], respond: true}
  - resolve: all
  - expect:
      - {player: A, life: 17}
      - {player: B, life: 20}
---
title: With no other legal target nothing changes
players:
  A: {battlefield: [3 Swamp], hand: [Murder]}
  B: {battlefield: [4 Island, Grizzly Bears], hand: [Deflection]}
steps:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {cast: Deflection, targets: [Murder], respond: true}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {cites: 115.7a}
