title: "The name must be that of a revealed card"
mana: enough
players:
  A: {hand: ["Alhammarret, High Arbiter"], choices: [a card that is not in the game]}
  B: {hand: [Shock]}
steps:
  - cast: "Alhammarret, High Arbiter"
  - resolve: all
  - expect: [{cannot: {cast: Shock, by: B}}]
---
title: "With only lands revealed, no name is chosen"
mana: enough
players:
  A: {hand: ["Alhammarret, High Arbiter"]}
  B: {hand: [Forest]}
steps:
  - cast: "Alhammarret, High Arbiter"
  - resolve: all
  - expect: [{cites: 609.3}]
