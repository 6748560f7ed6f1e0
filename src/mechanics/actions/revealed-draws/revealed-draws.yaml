title: "Keranos sees only the first draw of its controller's turn"
mana: enough
players:
  A: {battlefield: ["Keranos, God of Storms"], library: [Forest, Opt, Opt]}
  B: {}
steps:
  - effect: "Draw a card."
  - resolve: all
  - expect: [{zone: hand, count: 2}, {triggered: "Keranos, God of Storms", count: 1}]
---
title: "Keranos reveals nothing in another player's turn"
mana: enough
players:
  A: {}
  B: {battlefield: ["Keranos, God of Storms"]}
steps:
  - {effect: "Draw a card.", by: B}
  - resolve: all
  - expect: [{zone: hand, count: 1}]
---
title: "A card that is not revealed brings no Demon"
mana: enough
players:
  A: {battlefield: [Inquisitor Eisenhorn], library: [Opt], choices: [no]}
  B: {}
steps:
  - effect: "Draw a card."
  - resolve: all
  - expect: [{triggered: Inquisitor Eisenhorn, count: 0}]
