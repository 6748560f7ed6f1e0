title: A creature that is sacrificed for mana has already made the spell cheaper
players:
  A:
    battlefield: [Goblin Electromancer, Phyrexian Altar, Island]
    hand: [Divination]
steps:
  - {cast: Divination, manaFrom: [Phyrexian Altar]}
  - expect: [{card: Goblin Electromancer, zone: graveyard}, {card: Divination, zone: stack}]
---
title: Only a mana ability that needs no priority can be activated while a cost is paid
mana: enough
players:
  A:
    battlefield: [Lion's Eye Diamond, Prodigal Sorcerer, Forest]
    hand: [Divination, Ornithopter]
steps:
  - expect:
      - {cannot: {cast: Divination, manaFrom: [Lion's Eye Diamond]}}
      - {cannot: {cast: Divination, manaFrom: [Prodigal Sorcerer]}}
      - {cannot: {cast: Ornithopter, manaFrom: [Forest]}}
      - {can: {cast: Divination, manaFrom: [Forest]}}
