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
