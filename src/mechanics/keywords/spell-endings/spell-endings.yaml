title: A spell rebounds once
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock], choices: [yes, B]}
  B: {}
steps:
  - {cast: Staggershock, targets: [B]}
  - at: turn 3
  - expect:
      - {player: B, life: 16}
      - {card: Staggershock, zone: graveyard}
---
title: Buyback returns the spell
players:
  A: {battlefield: [5 Mountain], hand: [Searing Touch], choices: [yes]}
  B: {}
steps:
  - {cast: Searing Touch, targets: [B]}
  - resolve: all
  - expect:
      - {card: Searing Touch, zone: hand}
---
title: An encoded card is copied when its creature connects
players:
  A: {battlefield: [4 Island, Memnite], hand: [Last Thoughts]}
  B: {}
steps:
  - cast: Last Thoughts
  - attack: Memnite
  - at: main2
  - expect:
      - {zone: hand, player: A, count: 2}
      - {card: Last Thoughts, zone: exile, count: 1}
---
title: An epic spell repeats, and its caster can cast nothing more
players:
  A: {battlefield: [6 Mountain], hand: [Undying Flames, Memnite], library: [20 Grizzly Bears], choices: [no]}
  B: {}
steps:
  - {cast: Undying Flames, targets: [B]}
  - at: turn 3
  - expect:
      - {player: B, life: 16}
      - {cannot: {cast: Memnite}}
---
title: A paradigm spell is cast again once each turn
players:
  A: {battlefield: [5 Forest, Memnite], hand: [Germination Practicum]}
  B: {}
steps:
  - cast: Germination Practicum
  - at: turn 5 end
  - expect:
      - {card: Memnite, counters: {+1/+1: 6}}
      - {zone: exile, count: 1}
---
title: A spell with buyback and rebound goes where its controller chooses
players:
  A: {battlefield: [Cast Through Time, 6 Island], hand: [Whispers of the Muse], choices: [yes, rebound]}
  B: {}
steps:
  - cast: Whispers of the Muse
  - resolve: all
  - expect: [{card: Whispers of the Muse, zone: exile}]
