title: A loop that doubles a number is a draw
cards:
  - {name: Echoing Grace, type_line: Enchantment, oracle_text: "Whenever you gain life, you gain that much life."}
players:
  A: {battlefield: [Echoing Grace, Boon Reflection, 2 Plains], hand: [Sacred Nectar]}
  B: {}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: So is one that doubles it twice, in either order
cards:
  - {name: Echoing Grace, type_line: Enchantment, oracle_text: "Whenever you gain life, you gain that much life."}
players:
  A: {battlefield: [Echoing Grace, 2 Boon Reflection, 2 Plains], hand: [Sacred Nectar]}
  B: {}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: So is one that drains a player who can't lose
cards:
  - {name: Echoing Grace, type_line: Enchantment, oracle_text: "Whenever you gain life, each opponent loses that much life and you gain that much life."}
players:
  A: {battlefield: [Echoing Grace, Boon Reflection, 2 Plains], hand: [Sacred Nectar]}
  B: {battlefield: [Platinum Angel]}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: A doubling loop that drains a player ends in a win, whatever their life
cards:
  - {name: Echoing Grace, type_line: Enchantment, oracle_text: "Whenever you gain life, each opponent loses that much life and you gain that much life."}
players:
  A: {battlefield: [Echoing Grace, Boon Reflection, 2 Plains], hand: [Sacred Nectar]}
  B: {life: 1000000000}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: A slow drain beside the doubling ends it too
cards:
  - {name: Echoing Grace, type_line: Enchantment, oracle_text: "Whenever you gain life, you gain that much life and each opponent loses 1 life."}
players:
  A: {battlefield: [Echoing Grace, Boon Reflection, 2 Plains], hand: [Sacred Nectar]}
  B: {life: 40}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: A doubling loop meets a number that ends it
cards:
  - {name: Echoing Grace, type_line: Enchantment, oracle_text: "Whenever you gain life, you gain that much life."}
  - {name: Summit, type_line: Enchantment, oracle_text: "When you have 900000000 or more life, you win the game."}
players:
  A: {battlefield: [Echoing Grace, Boon Reflection, Summit, 2 Plains], hand: [Sacred Nectar]}
  B: {}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{player: A, won: true}]
