title: Chaos Dragon can't attack the opponent who rolled highest
mana: enough
rolls: [12, 12, 4]
players:
  A: {battlefield: [Chaos Dragon]}
  B: {}
  C: {}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{cannot: {attack: [{card: Chaos Dragon, defender: B}]}}, {can: {attack: [{card: Chaos Dragon, defender: C}]}}]
---
title: Chaos Dragon attacks anyone if its controller rolled highest
mana: enough
rolls: [13, 12]
players:
  A: {battlefield: [Chaos Dragon]}
  B: {}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{can: {attack: [Chaos Dragon]}}]
---
title: Edgar wins the turn's first flip and no other
mana: enough
flips: [lose, lose]
players:
  A: {battlefield: ["Edgar, King of Figaro"]}
steps:
  - effect: Flip a coin. If you win the flip, you gain 1 life.
  - effect: Flip a coin. If you win the flip, you gain 5 life.
  - expect: [{player: A, life: 21}]
