title: Sunken Palace copies the ability that its mana paid for
players:
  A: {battlefield: [Sunken Palace, Millstone], graveyard: [7 Island], mana: "{U}{U}{U}"}
steps:
  - {activate: Sunken Palace, ability: "{1}{U}"}
  - {activate: Millstone, targets: [B]}
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 4}, {card: Millstone, count: 1}]
---
title: Sunken Palace copies the spell that its mana paid for, and no later one
players:
  A: {battlefield: [Sunken Palace, Island], graveyard: [7 Island], hand: [2 Tome Scour], mana: "{U}{U}"}
steps:
  - {activate: Sunken Palace, ability: "{1}{U}"}
  - {cast: Tome Scour, targets: [B]}
  - {cast: Tome Scour, targets: [B]}
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 15}]
