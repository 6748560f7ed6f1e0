title: A commander's chosen colour is its colour and its identity
mana: enough
format: commander
players:
  A: {battlefield: [{card: The Prismatic Piper, commander: true}, Command Tower], choices: [red]}
  B: {}
steps:
  - expect: [{card: The Prismatic Piper, is: red}, {card: Command Tower, couldProduce: [R]}]
---
title: Among the other 99 cards it is colourless
mana: enough
format: commander
players:
  A: {battlefield: [The Prismatic Piper]}
  B: {}
steps:
  - expect: [{card: The Prismatic Piper, is: colorless}]
