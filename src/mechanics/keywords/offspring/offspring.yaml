title: Offspring makes a 1/1 copy, which makes none
players:
  A: {battlefield: [4 Mountain], hand: [Coruscation Mage], choices: [yes]}
  B: {}
steps:
  - cast: Coruscation Mage
  - resolve: all
  - expect:
      - {card: Coruscation Mage, count: 2}
      - {card: Coruscation Mage, is: token, pt: 1/1}
---
title: Of two offspring abilities with one cost, only the one that was paid for triggers
players:
  A: {battlefield: ["Zinnia, Valley's Voice", 6 Plains], hand: [Fruitful Hare], choices: [yes, no]}
  B: {}
cards:
  - {name: Fruitful Hare, mana_cost: "{W}", type_line: Creature — Rabbit, power: "2", toughness: "2", oracle_text: "Offspring {2}"}
steps:
  - cast: Fruitful Hare
  - resolve: all
  - expect: [{card: Fruitful Hare, count: 2}]
---
title: Two offspring abilities that are both paid for make a token each
players:
  A: {battlefield: ["Zinnia, Valley's Voice", 6 Plains], hand: [Fruitful Hare], choices: [yes, yes]}
  B: {}
cards:
  - {name: Fruitful Hare, mana_cost: "{W}", type_line: Creature — Rabbit, power: "2", toughness: "2", oracle_text: "Offspring {2}"}
steps:
  - cast: Fruitful Hare
  - resolve: all
  - expect: [{card: Fruitful Hare, count: 3}]
