title: Paying twice allows two modes
players:
  A: {battlefield: ["Hawkeye, Master Marksman", 3 Mountain], hand: [Forest], choices: ["yes", "yes", "no", mode 2, mode 3, B]}
steps:
  - {effect: "Tap all creatures."}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Forest, zone: graveyard}, {card: Mountain, tapped: true, count: 2}]
---
title: It is paid no more often than the text allows
players:
  A: {battlefield: ["Hawkeye, Master Marksman", 5 Mountain], choices: ["yes", "yes", "yes", mode 2, B]}
steps:
  - {effect: "Tap all creatures."}
  - resolve: all
  - expect: [{card: Mountain, tapped: true, count: 3}]
---
title: Without a payment nothing triggers
players: {A: {battlefield: ["Hawkeye, Master Marksman", 3 Mountain], choices: ["no"]}}
steps:
  - {effect: "Tap all creatures."}
  - resolve: 1
  - expect: [{zone: stack, count: 0}]
