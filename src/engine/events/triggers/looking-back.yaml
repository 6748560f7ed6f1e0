title: "An intervening if on dying sees the creatures that die at the same time"
mana: enough
players:
  A: {hand: [Wrath of God], battlefield: [Lifeline, Hill Giant, Grizzly Bears]}
  B: {}
steps:
  - cast: Wrath of God
  - resolve: all
  - expect: [{triggered: Lifeline, count: 2}]
  - at: turn 2
  - expect: [{card: Hill Giant, count: 0}]
---
title: "A creature that dies alone had no other beside it"
mana: enough
players:
  A: {hand: [Murder], battlefield: [Lifeline, Hill Giant]}
  B: {}
steps:
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: [{triggered: Lifeline, count: 0}]
---
title: "A card that reaches the graveyard at the same time was not there before"
cards: [{name: Study Hall Imp, mana_cost: "{1}", type_line: Kindred Creature Sorcery — Lesson, power: 1, toughness: 1}]
players:
  A: {battlefield: [Walltop Sentries, Study Hall Imp]}
  B: {}
steps:
  - effect: "Destroy all creatures."
  - expect: [{triggered: Walltop Sentries, count: 0}]
---
title: "A trigger on dying that compares with the others counts those that left too"
cards: [{name: Watcher Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever a creature with the greatest power among creatures you control dies, you gain 1 life."}]
players:
  A: {battlefield: [Watcher Idol, Hill Giant, Grizzly Bears]}
  B: {}
steps:
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{player: A, life: 21}]
