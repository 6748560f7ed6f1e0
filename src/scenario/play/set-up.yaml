title: The set-up takes floating mana, the monarch and night
start: main2
monarch: A
timeOfDay: night
cards:
  - {name: Night Owl, mana_cost: "{G}", type_line: Creature — Bird, power: 1, toughness: 1, oracle_text: "~ gets +2/+2 as long as it's night."}
players:
  A: {mana: "{G}{R}", hand: [Night Owl]}
  B: {}
steps:
  - cast: Night Owl
  - resolve: all
  - expect: [{player: A, mana: "{R}"}, {card: Night Owl, pt: 3/3}]
  - {at: cleanup, expect: [{player: A, zone: hand, count: 1}, {zone: sideboard, count: 0}]}
---
title: The set-up takes commander tax
format: commander
players:
  A: {battlefield: [4 Plains], hand: [Plains], command: [{card: "Isamaru, Hound of Konda", timesCast: 2}]}
  B: {}
steps:
  - expect: [{cannot: {cast: "Isamaru, Hound of Konda"}}]
  - play: Plains
  - expect: [{can: {cast: "Isamaru, Hound of Konda"}}]
---
title: The set-up takes commander damage
format: commander
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, damageDealt: {B: 19}}]}
  B: {}
steps:
  - attack: Isamaru, Hound of Konda
  - {at: main2, expect: [{player: B, lost: true, life: 38}, {card: "Isamaru, Hound of Konda", is: commander}]}
---
title: A back face's name puts that face up, and in a hand the card does not answer to it
players:
  A: {battlefield: [Pillarverge Pathway], hand: [Needleverge Pathway]}
  B: {}
steps:
  - expect:
      - {card: Pillarverge Pathway, couldProduce: [W]}
      - {card: Needleverge Pathway, count: 0}
      - {card: Pillarverge Pathway, zone: hand, count: 0}
  - play: Pillarverge Pathway
  - expect: [{card: Pillarverge Pathway, count: 2}]
---
title: With opening hands, a Leyline may begin the game on the battlefield
openingHands: true
players:
  A: {hand: [2 Leyline of Anticipation], choices: [yes, no]}
  B: {}
steps:
  - expect: [{card: Leyline of Anticipation, count: 1}, {player: A, zone: hand, count: 1}, {cites: 103.6}]
---
title: A team shares the life and the poison that are given for either member
format: two-headed-giant
players: {A: {}, B: {life: 12}, C: {counters: {poison: 3, energy: 1}}, D: {}}
steps:
  - expect: [{player: A, life: 12}, {player: D, life: 30, counters: {poison: 3, energy: 0}}]
