title: A combat that is promised before the first one follows it
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {}
steps:
  - {effect: "After the first combat phase this turn, there's an additional combat phase. At the beginning of that combat, untap all creatures that attacked this turn."}
  - {attack: [Hill Giant]}
  - {attack: [Hill Giant]}
  - {at: main2}
  - expect: [{player: B, life: 14}, {turn: 1}]
---
title: After the first combat it is too late
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {}
steps:
  - {attack: [Hill Giant]}
  - {at: main2, effect: "After the first combat phase this turn, there's an additional combat phase. At the beginning of that combat, untap all creatures that attacked this turn."}
  - {at: end}
  - expect: [{card: Hill Giant, tapped: true}]
