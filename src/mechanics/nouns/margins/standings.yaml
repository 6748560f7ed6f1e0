title: "The player with the fewest is singled out, and a tie takes in both"
mana: enough
players:
  A: {hand: [Forest]}
  B: {hand: []}
steps:
  - {effect: "Each player with the fewest cards in hand loses 1 life."}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 19}]
  - play: Forest
  - {effect: "Each player with the fewest cards in hand loses 1 life."}
  - resolve: all
  - expect: [{player: A, life: 19}, {player: B, life: 18}]
---
title: "Nobody has more than each other player in a tie"
mana: enough
players:
  A: {graveyard: [Hill Giant]}
  B: {graveyard: [Grizzly Bears, Forest]}
steps:
  - {effect: "If a player has more creature cards in their graveyard than each other player, you gain 1 life."}
  - resolve: all
  - expect: [{player: A, life: 20}]
  - {effect: "If a player has more land cards in their graveyard than each other player, you gain 1 life."}
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: "Sokenzan Renegade goes to the largest hand"
mana: enough
players:
  A: {battlefield: [Sokenzan Renegade]}
  B: {}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - resolve: all
  - expect: [{card: Sokenzan Renegade, player: B}]
