title: Each creature that is sacrificed takes its part off the cost
players:
  A: {battlefield: [4 Swamp, 2 Memnite], hand: ["Torgaar, Famine Incarnate"], choices: [yes, Memnite, Memnite]}
  B: {}
steps:
  - cast: Torgaar, Famine Incarnate
  - expect:
      - {card: Memnite, zone: graveyard, count: 2}
---
title: A life payment that another permanent offers makes only green permanent spells cheaper
players:
  A: {battlefield: [Wastes, Defiler of Vigor], hand: [Grizzly Bears, Giant Growth], choices: [yes]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Giant Growth}}
  - cast: Grizzly Bears
  - expect:
      - {player: A, life: 18}
---
title: A spell is copied for each creature that was sacrificed for it
players:
  A: {battlefield: [2 Swamp, 2 Memnite], hand: [Plumb the Forbidden], choices: [yes, Memnite, Memnite]}
  B: {}
steps:
  - cast: Plumb the Forbidden
  - resolve: all
  - expect:
      - {player: A, life: 17}
      - {zone: hand, player: A, count: 3}
