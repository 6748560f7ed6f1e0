title: Another opponent makes the choice of one who has left the game
cards:
  - name: Verdict
    type_line: Enchantment
    mana_cost: "{1}"
    oracle_text: "Whenever an opponent gains life, that player chooses a creature you control. Destroy that creature."
players:
  A: {battlefield: [Verdict, Grizzly Bears, Hill Giant], choices: [D]}
  B: {}
  C: {choices: [Grizzly Bears]}
  D: {choices: [Hill Giant]}
steps:
  - {effect: You gain 1 life., by: B}
  - {effect: You lose the game., by: B, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}, {cites: 800.4g}]
---
title: Nobody sacrifices in the place of a player who has left the game
cards:
  - {name: Levy, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever an opponent gains life, that player sacrifices a creature."}
players:
  A: {battlefield: [Levy, Grizzly Bears]}
  B: {}
  C: {battlefield: [Hill Giant]}
steps:
  - {effect: You gain 1 life., by: B}
  - {effect: You lose the game., by: B, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears}]
