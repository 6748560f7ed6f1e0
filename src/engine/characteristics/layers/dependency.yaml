title: An effect that asks for activated abilities waits for a later one that gives them
cards:
  - {name: Lookout, mana_cost: "{1}", type_line: Enchantment, oracle_text: Creatures with an activated ability have vigilance.}
players:
  A: {battlefield: [Lookout, Cryptolith Rite, Gray Ogre]}
  B: {battlefield: [Hill Giant]}
steps:
  - expect: [{card: Gray Ogre, has: vigilance}, {card: Hill Giant, lacks: vigilance}]
---
title: An effect that asks for multicolored creatures waits for a later one that adds a colour
cards:
  - {name: Motley, mana_cost: "{1}", type_line: Enchantment, oracle_text: Multicolored creatures are white.}
  - {name: Dye, mana_cost: "{1}", type_line: Enchantment, oracle_text: Ogres are blue in addition to their other colors.}
  - {name: Banner, mana_cost: "{1}", type_line: Enchantment, oracle_text: White creatures get +1/+1.}
players:
  A: {battlefield: [Motley, Dye, Banner, Gray Ogre, Hill Giant]}
  B: {}
steps:
  - expect: [{card: Gray Ogre, pt: 3/3}, {card: Hill Giant, pt: 3/3}]
