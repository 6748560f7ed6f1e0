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
---
title: "Whoever reveals the greatest card may change the target, which triggers nothing more"
mana: enough
players:
  A: {hand: [Shock], battlefield: [2 Psychic Battle]}
  B: {library: [Hill Giant], choices: [yes, A, no]}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 18}, {triggered: Psychic Battle, count: 2}]
---
title: "On a tie the target stays, and a spell without targets triggers nothing"
mana: enough
players:
  A: {hand: [Shock, Grizzly Bears], battlefield: [Psychic Battle]}
  B: {choices: [yes, A]}
steps:
  - cast: Grizzly Bears
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}, {triggered: Psychic Battle, count: 1}]
