title: A Tarmogoyf token has the card's cost and ability
mana: enough
players:
  A: {battlefield: [Disa the Restless], graveyard: [Forest, Shock], hand: [Fatal Push]}
  B: {}
steps:
  - attack: [Disa the Restless]
  - at: main2
  - expect: [{card: Tarmogoyf, pt: 2/3, is: [token, green, Lhurgoyf]}]
  - {effect: "Destroy each creature with mana value 2."}
  - expect: [{card: Tarmogoyf, count: 0}]
---
title: A Mutavault token is a land with the card's abilities
mana: enough
players:
  A: {hand: [Mutable Explorer]}
  B: {}
steps:
  - cast: Mutable Explorer
  - {activate: Mutavault, ability: "{1}"}
  - resolve: all
  - expect: [{card: Mutavault, tapped: true, pt: 2/2, is: [Land, Elf]}]
