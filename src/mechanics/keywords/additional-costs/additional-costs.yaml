title: A spell is kicked only if its caster says so
players:
  A: {battlefield: [6 Mountain], hand: [2 Burst Lightning], choices: [yes, no]}
  B: {}
steps:
  - {cast: Burst Lightning, targets: [B]}
  - {cast: Burst Lightning, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 14}
---
title: Multikicker counts each payment
players:
  A: {battlefield: [4 Forest], hand: [Everflowing Chalice], choices: [yes, yes, no]}
  B: {}
steps:
  - cast: Everflowing Chalice
  - resolve: all
  - expect:
      - {card: Everflowing Chalice, counters: {charge: 2}}
---
title: Replicate copies the spell for each payment
players:
  A: {battlefield: [6 Mountain], hand: [Pyromatics], choices: [yes, yes, no]}
  B: {}
steps:
  - {cast: Pyromatics, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 17}
---
title: Affinity counts only your artifacts
players:
  A: {battlefield: [3 Memnite], hand: [Frogmite, Ornithopter]}
  B: {battlefield: [Memnite]}
steps:
  - expect:
      - {cannot: {cast: Frogmite}}
  - cast: Ornithopter
  - resolve: all
  - expect:
      - {can: {cast: Frogmite}}
---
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
