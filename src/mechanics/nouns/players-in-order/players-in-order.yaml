title: "Oath of Druids serves only the player who is behind"
mana: enough
players:
  A: {battlefield: [Oath of Druids, Grizzly Bears], library: [9 Hill Giant]}
  B: {library: [Opt, Serra Angel, Forest]}
steps:
  - at: turn 3 main1
  - resolve: all
  - expect: [{card: Serra Angel, player: B}, {card: Opt, zone: graveyard}, {card: Hill Giant, count: 0}]
---
title: "Gluntch has no third player to choose in a duel"
mana: enough
players:
  A: {battlefield: ["Gluntch, the Bestower"], choices: [A]}
  B: {}
steps:
  - at: turn 1 end
  - resolve: all
  - expect: [{zone: hand, player: B, count: 1}, {card: Treasure, count: 0}, {card: "Gluntch, the Bestower", pt: 2/7}]
