title: "Triggers of one ability that will act on different creatures are ordered: Hill Giant goes on first"
cards: [{name: Order Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever a creature enters, your life total becomes that creature's power."}]
players:
  A: {battlefield: [Order Idol], graveyard: [Hill Giant, Grizzly Bears], choices: [{trigger: Order Idol, for: Hill Giant}]}
  B: {}
steps:
  - effect: "Return all creature cards from your graveyard to the battlefield."
  - resolve: all
  - expect: [{player: A, life: 3}]
---
title: "Triggers of one ability that will act on different creatures are ordered: Grizzly Bears goes on first"
cards: [{name: Order Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever a creature enters, your life total becomes that creature's power."}]
players:
  A: {battlefield: [Order Idol], graveyard: [Hill Giant, Grizzly Bears], choices: [{trigger: Order Idol, for: Grizzly Bears}]}
  B: {}
steps:
  - effect: "Return all creature cards from your graveyard to the battlefield."
  - resolve: all
  - expect: [{player: A, life: 2}]
---
title: "More payments of a cost than the step has targets are not tried"
players:
  A: {hand: [Strength of the Tajuru], battlefield: [3 Forest, Hill Giant, Grizzly Bears]}
  B: {}
steps:
  - expect: [{cannot: {cast: Strength of the Tajuru, x: 1, targets: [Hill Giant, Grizzly Bears]}}, {can: {cast: Strength of the Tajuru, x: 0, targets: [Hill Giant, Grizzly Bears]}}]
