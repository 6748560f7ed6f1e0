title: "The X of a suspend cost that is paid to cast a spell is chosen, and is not 0"
players:
  A: {battlefield: [The Face of Boe, 4 Plains], hand: [Benalish Commander], choices: [yes, X=2]}
  B: {}
steps:
  - activate: The Face of Boe
  - resolve: all
  - expect: [{card: Benalish Commander}, {card: Plains, tapped: true, count: 4}]
---
title: "Without mana for an X of 1 it can't be cast"
players:
  A: {battlefield: [The Face of Boe, 2 Plains], hand: [Benalish Commander]}
  B: {}
steps:
  - activate: The Face of Boe
  - resolve: all
  - expect: [{card: Benalish Commander, zone: hand}]
