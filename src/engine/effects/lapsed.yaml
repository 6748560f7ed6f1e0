title: "A duration of any sort that ends in response is over, though it holds again"
mana: enough
cards: [{name: Stern Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "{1}: Target creature gets -1/-0 for as long as ~ remains untapped."}]
players:
  A: {battlefield: [Stern Idol]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Stern Idol, targets: [Hill Giant]}
  - {effect: "Tap target artifact.", targets: [Stern Idol], respond: true}
  - {effect: "Untap target artifact.", targets: [Stern Idol], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}, {cites: 611.2b}]
---
title: "One that begins again as the ability resolves is not over"
mana: enough
cards: [{name: Stern Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "{1}: Untap ~. Target creature gets -1/-0 for as long as ~ remains untapped."}]
players:
  A: {battlefield: [Stern Idol]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Stern Idol, targets: [Hill Giant]}
  - {effect: "Tap target artifact.", targets: [Stern Idol], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 2/3}]
