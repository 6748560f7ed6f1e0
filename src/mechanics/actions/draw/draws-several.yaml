title: "Quantum Riddler adds one card to a whole instruction, before each draw is doubled"
mana: enough
players:
  A: {battlefield: [Quantum Riddler, Thought Reflection]}
  B: {}
steps:
  - effect: "Draw two cards."
  - resolve: all
  - expect: [{zone: hand, count: 6}]
---
title: "Quantum Riddler does nothing for a hand of two"
mana: enough
players:
  A: {battlefield: [Quantum Riddler], hand: [2 Opt]}
  B: {}
steps:
  - effect: "Draw two cards."
  - resolve: all
  - expect: [{zone: hand, count: 4}]
---
title: "Celeborn counts only the cards that there were to look at"
mana: enough
players:
  A: {battlefield: [Celeborn the Wise], library: [2 Opt]}
  B: {}
steps:
  - effect: "Scry 3."
  - resolve: all
  - expect: [{card: Celeborn the Wise, pt: 5/5}]
---
title: "Wiretapping sees only the first card of a draw step"
mana: enough
players:
  A: {battlefield: [Wiretapping]}
  B: {}
steps:
  - effect: "Draw a card."
  - at: turn 3 main1
  - resolve: all
  - expect: [{triggered: Wiretapping, count: 1}]
