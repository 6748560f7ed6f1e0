title: Each spree mode adds its cost
players:
  A: {battlefield: [3 Swamp], hand: [Insatiable Avarice]}
  B: {}
steps:
  - expect:
      - {can: {cast: Insatiable Avarice, modes: [1]}}
      - {can: {cast: Insatiable Avarice, modes: [2]}}
      - {cannot: {cast: Insatiable Avarice, modes: [1, 2]}}
---
title: A spliced card stays in hand
players:
  A: {battlefield: [3 Mountain], hand: [Lava Spike, Glacial Ray], choices: [yes]}
  B: {}
steps:
  - {cast: Lava Spike, targets: [B, B]}
  - resolve: all
  - expect:
      - {player: B, life: 15}
      - {card: Glacial Ray, zone: hand}
---
title: Escalate is paid for each mode after the first
players:
  A: {battlefield: [2 Plains], hand: [Blessed Alliance]}
  B: {}
steps:
  - expect:
      - {can: {cast: Blessed Alliance, modes: [1]}}
      - {cannot: {cast: Blessed Alliance, modes: [1, 2]}}
---
title: Entwine takes every mode
players:
  A: {battlefield: [5 Mountain], hand: [Barbed Lightning], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Barbed Lightning, targets: [Hill Giant, B]}
  - resolve: all
  - expect:
      - {player: B, life: 17}
      - {card: Hill Giant, zone: graveyard}
---
title: A tiered spell has one mode, at that mode's cost
players:
  A: {battlefield: [3 Mountain], hand: [Fire Magic]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - expect:
      - {cannot: {cast: Fire Magic, modes: [3]}}
  - {cast: Fire Magic, modes: [2]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
