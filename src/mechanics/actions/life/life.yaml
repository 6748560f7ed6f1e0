title: Each replacement of a gain of life applies once
players:
  A: {battlefield: [Boon Reflection, Rhox Faithmender, 2 Plains], hand: [Sacred Nectar]}
  B: {}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{player: A, life: 36}]
---
title: Nobody can pay more life than they have
players:
  A: {life: 1, battlefield: [Greed, Swamp]}
  B: {}
steps:
  - expect: [{cannot: {activate: Greed}}]
---
title: Life totals are exchanged by gaining and losing
players:
  A: {life: 5, battlefield: [Soul Conduit, Ajani's Pridemate, 6 Plains]}
  B: {}
steps:
  - {activate: Soul Conduit, targets: [A, B]}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 5}, {card: Ajani's Pridemate, pt: 3/3}]
---
title: There is no exchange for a player who can't gain life
players:
  A: {life: 5, battlefield: [Soul Conduit, 6 Plains]}
  B: {battlefield: [Rampaging Ferocidon]}
steps:
  - {activate: Soul Conduit, targets: [A, B]}
  - resolve: all
  - expect: [{player: A, life: 5}, {player: B, life: 20}, {cites: 119.7}]
---
title: A floor on life does not keep the damage from being dealt
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 2, battlefield: [Worship, Grizzly Bears]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 1}]
---
title: A drain gains what all the opponents lost
players:
  A: {battlefield: [4 Swamp], hand: [Exsanguinate]}
  B: {}
  C: {life: 1}
steps:
  - {cast: Exsanguinate, x: 2}
  - resolve: all
  - expect: [{player: A, life: 24}, {player: B, life: 18}, {player: C, lost: true}]
---
title: A team chooses the member whose life total is set
format: two-headed-giant
players:
  A: {battlefield: [8 Forest], hand: [Biorhythm], choices: [B]}
  B: {battlefield: [3 Grizzly Bears]}
  C: {battlefield: [2 Grizzly Bears]}
  D: {}
steps:
  - cast: Biorhythm
  - resolve: all
  - expect: [{player: A, life: 3}, {player: C, life: 2}, {cites: 810.9d}]
---
title: A life total is compared with the starting one
mana: enough
players:
  A: {life: 19}
steps:
  - {effect: "If you have less life than your starting life total, you gain 1 life."}
  - {effect: "If you have less life than your starting life total, you gain 1 life."}
  - expect: [{player: A, life: 20}]
---
title: Opponents who lose life together trigger once, and their controller's own loss does not
cards: [{name: Gloat, mana_cost: "{B}", type_line: Enchantment, oracle_text: "Whenever one or more of your opponents lose life, draw a card."}]
mana: enough
players:
  A: {battlefield: [Gloat]}
  B: {life: 20}
  C: {life: 20}
steps:
  - {effect: "Each opponent loses 1 life."}
  - {effect: "You lose 1 life."}
  - expect: [{triggered: Gloat, count: 1}]
