title: What a granted ability exiles is not linked to the printed one
players:
  A: {battlefield: [Fiend Hunter, Plains, Plains, Mountain], hand: [Lent Banishing, Lightning Bolt]}
  B: {battlefield: [Grizzly Bears]}
cards:
  - {name: Lent Banishing, mana_cost: "{W}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nEnchanted creature has \"{T}: Exile target creature.\""}
steps:
  - {cast: Lent Banishing, targets: [Fiend Hunter]}
  - {activate: Fiend Hunter, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Fiend Hunter]}
  - resolve: all
  - expect: [{card: Fiend Hunter, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
---
title: A choice for a granted ability leaves the printed ability's choice alone
players:
  A: {battlefield: [Voice of All, Plains, Mountain], hand: [Lent Hue, Lightning Bolt], choices: [red, green]}
  B: {}
cards:
  - {name: Lent Hue, mana_cost: "{W}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nEnchanted creature has \"{T}: Choose a color. This creature becomes the chosen color until end of turn.\""}
steps:
  - {cast: Lent Hue, targets: [Voice of All]}
  - activate: Voice of All
  - resolve: all
  - expect: [{card: Voice of All, is: green}, {cannot: {cast: Lightning Bolt, targets: [Voice of All]}}]
---
title: Cards exiled for another card's escape cost are not linked to the permanent
players:
  A: {battlefield: [Underworld Breach, 3 Plains, 2 Forest], graveyard: [Oblivion Ring, 3 Gray Ogre], hand: [Naturalize], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Oblivion Ring
  - {cast: Naturalize, targets: [Oblivion Ring]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Gray Ogre, zone: exile, count: 3}]
---
title: Cards exiled for its own additional cost are
players:
  A: {battlefield: [Gray Ogre, 6 Plains], hand: [Fear of Abduction]}
  B: {battlefield: [Hill Giant, 2 Forest], hand: [Naturalize]}
steps:
  - cast: Fear of Abduction
  - {cast: Naturalize, targets: [Fear of Abduction]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}, {card: Gray Ogre, zone: hand}]
---
title: '"The exiled card" of a leaves ability is that of the enters ability, and not of a third'
cards:
  - name: Gaol
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |
      When this artifact enters, exile target creature.
      {T}: Exile target card from a graveyard.
      When this artifact leaves the battlefield, return the exiled card to the battlefield under its owner's control.
players:
  A: {hand: [Gaol, Shatter], mana: "{R}{R}"}
  B: {battlefield: [Hill Giant], graveyard: [Gray Ogre]}
steps:
  - cast: Gaol
  - {activate: Gaol, targets: [Gray Ogre]}
  - {cast: Shatter, targets: [Gaol]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Gray Ogre, zone: exile}]
---
title: Champion returns only what it exiled itself
cards:
  - {name: Usurper, mana_cost: "{0}", type_line: Creature — Ogre, power: 1, toughness: 1, oracle_text: "Champion a creature\n{0}: Exile target card from a graveyard."}
players:
  A: {battlefield: [Hill Giant], hand: [Usurper, Shock], mana: "{R}", choices: [yes, Hill Giant]}
  B: {graveyard: [Gray Ogre]}
steps:
  - cast: Usurper
  - {activate: Usurper, targets: [Gray Ogre]}
  - {cast: Shock, targets: [Usurper]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Gray Ogre, zone: exile}]
---
title: A colour that one ability chooses for itself is not the chosen colour of the others
cards:
  - name: Prism
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |
      As this artifact enters, choose a color.
      Creatures of the chosen color get +1/+1.
      {T}: Target creature gains protection from the color of your choice until end of turn.
players:
  A: {battlefield: [Gray Ogre, Wind Drake], hand: [Prism], choices: [red, blue]}
  B: {}
steps:
  - cast: Prism
  - {activate: Prism, targets: [Gray Ogre]}
  - resolve: all
  - expect: [{card: Gray Ogre, pt: 3/3}, {card: Wind Drake, pt: 2/2}]
---
title: What a merged card's ability exiles is not linked to the abilities of the card under it
players:
  A: {hand: [Tidehollow Sculler, Auspicious Starrix, Terminate], library: [Shock, Forest, 5 Wastes], mana: "{W}{B}{B}{R}{G}{G}{G}{G}{G}{G}", choices: [Opt]}
  B: {hand: [Opt]}
steps:
  - cast: Tidehollow Sculler
  - {cast: Auspicious Starrix, using: mutate, targets: [Tidehollow Sculler]}
  - {cast: Terminate, targets: [Auspicious Starrix]}
  - resolve: all
  - expect: [{card: Opt, zone: hand}, {card: Shock, zone: exile}]
