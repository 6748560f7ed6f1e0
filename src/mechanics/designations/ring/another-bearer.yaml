title: "Gandalf draws when another creature bears the Ring"
mana: enough
players:
  A: {battlefield: ["Gandalf, Friend of the Shire", Hill Giant], choices: [Hill Giant]}
  B: {}
steps:
  - effect: "The Ring tempts you."
  - resolve: all
  - expect: [{zone: hand, count: 1}]
---
title: "Gandalf draws nothing for bearing it himself"
mana: enough
players:
  A: {battlefield: ["Gandalf, Friend of the Shire"]}
  B: {}
steps:
  - effect: "The Ring tempts you."
  - resolve: all
  - expect: [{zone: hand, count: 0}]
