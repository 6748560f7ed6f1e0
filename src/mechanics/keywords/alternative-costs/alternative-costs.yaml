title: An evoked creature is sacrificed, and one cast normally stays
players:
  A: {battlefield: [8 Island], hand: [2 Mulldrifter]}
  B: {}
steps:
  - {cast: Mulldrifter, using: evoke}
  - {cast: Mulldrifter, using: normal}
  - resolve: all
  - expect:
      - {card: Mulldrifter, count: 1}
      - {card: Mulldrifter, zone: graveyard, count: 1}
      - {zone: hand, player: A, count: 4}
---
title: A dashed creature has haste and comes back
players:
  A: {battlefield: [2 Mountain], hand: [Zurgo Bellstriker]}
  B: {}
steps:
  - {cast: Zurgo Bellstriker, using: dash}
  - resolve: all
  - expect:
      - {card: Zurgo Bellstriker, has: haste}
  - at: turn 2
  - expect:
      - {card: Zurgo Bellstriker, zone: hand}
---
title: An overloaded spell has no targets
players:
  A: {battlefield: [6 Mountain, Memnite], hand: [Mizzium Mortars]}
  B: {battlefield: [Grizzly Bears, Gladecover Scout]}
steps:
  - {cast: Mizzium Mortars, using: overload}
  - resolve: all
  - expect:
      - {zone: battlefield, player: B, count: 0}
      - {card: Memnite}
---
title: Emerge takes off the sacrificed creature's mana value
players:
  A: {battlefield: [3 Island, Hill Giant], hand: [Wretched Gryff]}
  B: {}
steps:
  - {cast: Wretched Gryff, using: emerge}
  - expect:
      - {card: Hill Giant, zone: graveyard}
      - {card: Island, tapped: true, count: 2}
---
title: Spectacle needs an opponent to have lost life
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Skewer the Critics]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Skewer the Critics}}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect:
      - {can: {cast: Skewer the Critics}}
---
title: Cleave takes out the words in brackets
players:
  A: {battlefield: [3 Swamp, 3 Plains], hand: [Path of Peril]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Path of Peril, using: cleave}
  - resolve: all
  - expect:
      - {card: Hill Giant, zone: graveyard}
