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
---
title: A blitzed creature is sacrificed and replaced
players:
  A: {battlefield: [4 Mountain], hand: [Mayhem Patrol]}
  B: {}
steps:
  - {cast: Mayhem Patrol, using: blitz}
  - at: turn 2
  - expect:
      - {card: Mayhem Patrol, zone: graveyard}
      - {zone: hand, player: A, count: 1}
---
title: An impending permanent is no creature while it has time counters
players:
  A: {battlefield: [4 Plains], hand: [Overlord of the Mistmoors]}
  B: {}
steps:
  - {cast: Overlord of the Mistmoors, using: impending}
  - at: turn 2
  - expect:
      - {card: Overlord of the Mistmoors, isNot: creature, counters: {time: 3}}
---
title: Awaken adds a target land
players:
  A: {battlefield: [7 Island], hand: [Coastal Discovery]}
  B: {}
steps:
  - {cast: Coastal Discovery, using: awaken, targets: [Island]}
  - resolve: all
  - expect:
      - {card: Island, pt: 4/4, count: 1}
---
title: Surge needs another spell
players:
  A: {battlefield: [2 Mountain], hand: [Memnite, Reckless Bushwhacker]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Reckless Bushwhacker}}
  - cast: Memnite
  - cast: Reckless Bushwhacker
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/1}
---
title: Prowl and freerunning need combat damage by the right creature
players:
  A: {battlefield: [2 Swamp, 2 Island, Nightshade Stinger], hand: [Morsel Theft, Eagle Vision]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Morsel Theft, using: prowl}}
  - attack: Nightshade Stinger
  - at: main2
  - expect:
      - {can: {cast: Morsel Theft, using: prowl}}
      - {cannot: {cast: Eagle Vision}}
---
title: Freerunning follows an Assassin's combat damage
players:
  A: {battlefield: [2 Island, Royal Assassin], hand: [Eagle Vision]}
  B: {}
steps:
  - attack: Royal Assassin
  - at: main2
  - expect:
      - {can: {cast: Eagle Vision}}
---
title: Web-slinging returns a tapped creature
players:
  A: {battlefield: [Plains, {card: Memnite, tapped: true}], hand: ["Spider-Man, Web-Slinger"]}
  B: {}
steps:
  - cast: Spider-Man, Web-Slinger
  - expect:
      - {card: Memnite, zone: hand}
---
title: An offering pays part of the cost and allows casting at any time
players:
  A: {battlefield: [5 Swamp, Kuro's Taken], hand: [Patron of the Nezumi]}
  B: {}
steps:
  - {cast: Patron of the Nezumi, at: end}
  - expect:
      - {card: Kuro's Taken, zone: graveyard}
---
title: Sneak returns an unblocked attacker, and only in the declare blockers step
players:
  A: {battlefield: [Island, Memnite], hand: [Donatello's Technique]}
  B: {}
steps:
  - attack: Memnite
  - expect:
      - {cannot: {cast: Donatello's Technique}}
  - {cast: Donatello's Technique, at: blockers}
  - resolve: all
  - expect:
      - {card: Memnite, zone: hand}
      - {zone: hand, player: A, count: 3}
