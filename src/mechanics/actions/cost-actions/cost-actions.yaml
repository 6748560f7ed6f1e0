title: Evidence is collected only with enough mana value
players:
  A: {battlefield: [4 Forest], hand: [2 Vitu-Ghazi Inspector], graveyard: [Hill Giant, Grizzly Bears], choices: [yes]}
  B: {}
steps:
  - cast: Vitu-Ghazi Inspector
  - cast: Vitu-Ghazi Inspector
  - resolve: all
  - expect:
      - {player: A, life: 22}
      - {zone: exile, count: 2}
---
title: Foraging needs three cards or a Food
players:
  A: {battlefield: [2 Swamp], hand: [Feed the Cycle], graveyard: [3 Forest]}
  B: {battlefield: [Memnite]}
steps:
  - {cast: Feed the Cycle, targets: [Memnite]}
  - expect:
      - {zone: exile, count: 3}
---
title: A Dragon can be beheld from hand
players:
  A: {battlefield: [Swamp], hand: [Caustic Exhale, Shivan Dragon]}
  B: {battlefield: [Memnite]}
steps:
  - {cast: Caustic Exhale, targets: [Memnite]}
  - expect:
      - {cites: 701.4a}
      - {card: Shivan Dragon, zone: hand}
