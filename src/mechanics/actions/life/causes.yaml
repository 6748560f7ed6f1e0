title: "Life from a mana ability is not caused by the spell that is resolving"
cards: [{name: Toll, mana_cost: "{0}", colors: [W], color_indicator: [W], type_line: Sorcery, oracle_text: "You may pay {1}. If you do, draw a card."}]
players:
  A: {battlefield: ["Firesong and Sunspeaker", Pristine Talisman], hand: [Toll], choices: [yes]}
  B: {}
steps:
  - cast: Toll
  - resolve: all
  - expect: [{player: A, life: 21}, {triggered: Firesong and Sunspeaker, count: 0}]
---
title: "Life from a spell's cost is caused by that spell"
cards: [{name: Gift, mana_cost: "{W}", type_line: Sorcery, oracle_text: "If you control a Forest, rather than pay this spell's mana cost, you may have an opponent gain 3 life.\nDraw a card."}]
players:
  A: {battlefield: [Forest], hand: [Gift]}
  B: {battlefield: ["Firesong and Sunspeaker"]}
steps:
  - {cast: Gift, using: alternative}
  - expect: [{triggered: Firesong and Sunspeaker, count: 1}]
