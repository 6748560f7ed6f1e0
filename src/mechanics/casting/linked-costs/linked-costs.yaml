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
---
title: Each counter that is removed from among several creatures takes its part off the cost
players:
  A:
    battlefield: [6 Forest, {card: Memnite, counters: {+1/+1: 2}}, {card: Hill Giant, counters: {+1/+1: 2}}]
    hand: [Hierophant Bio-Titan]
    choices: [Memnite, Memnite, Hill Giant]
steps:
  - expect: [{can: {cast: Hierophant Bio-Titan}}]
  - {cast: Hierophant Bio-Titan, x: 3}
  - resolve: all
  - expect: [{card: Hierophant Bio-Titan, zone: battlefield, pt: 12/12}, {card: Memnite, pt: 1/1}, {card: Hill Giant, pt: 4/4}]
---
title: Only counters that are there to be removed make the spell cheaper
players:
  A: {battlefield: [6 Forest, {card: Memnite, counters: {+1/+1: 2}}], hand: [Hierophant Bio-Titan]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
steps:
  - expect: [{cannot: {cast: Hierophant Bio-Titan}}]
---
title: No counter need be removed
players:
  A: {battlefield: [12 Forest], hand: [Hierophant Bio-Titan]}
steps:
  - cast: Hierophant Bio-Titan
  - resolve: all
  - expect: [{card: Hierophant Bio-Titan, zone: battlefield}]
---
title: "Dragon's Fire uses the revealed card's power"
mana: enough
players:
  A: {hand: [Dragon's Fire, Shivan Dragon], choices: [yes]}
  B: {battlefield: [Giant Spider]}
steps:
  - {cast: Dragon's Fire, targets: [Giant Spider]}
  - resolve: all
  - resolve: all
  - expect: [{card: Giant Spider, zone: graveyard}]
