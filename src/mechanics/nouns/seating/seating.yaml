title: The player to your right is the one whose turn comes before yours
rolls: [2]
players: {A: {mana: enough, battlefield: [Bucknard's Everfull Purse]}, B: {}, C: {}}
steps:
  - activate: Bucknard's Everfull Purse
  - resolve: all
  - expect: [{card: Treasure, player: A, count: 2}, {card: Bucknard's Everfull Purse, player: C}]
---
title: Each player's permanents go one seat along, and no further
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}], choices: [left]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Serra Angel]}
steps:
  - {activate: "Aminatou, the Fateshifter", ability: "-6"}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Serra Angel, player: B}, {card: Grizzly Bears, player: C}]
---
title: The player to the right is the one before in turn order
mana: enough
players:
  A: {battlefield: [Hithlain Rope]}
  B: {}
  C: {}
steps:
  - {activate: Hithlain Rope, ability: "{2}"}
  - resolve: all
  - expect: [{card: Hithlain Rope, player: C}]
---
title: The opponent to the left is never a teammate
mana: enough
format: two-headed-giant
players:
  A: {battlefield: [Hill Giant], hand: [Barroom Brawl]}
  B: {battlefield: [Serra Angel]}
  C: {battlefield: [Grizzly Bears], choices: [no]}
  D: {}
steps:
  - expect: [{cannot: {cast: Barroom Brawl, targets: [Hill Giant, Serra Angel]}}, {can: {cast: Barroom Brawl, targets: [Hill Giant, Grizzly Bears]}}]
---
title: Rampant Frogantua grows once a player has lost
mana: enough
players:
  A: {battlefield: [Rampant Frogantua]}
  B: {}
  C: {}
steps:
  - expect: [{card: Rampant Frogantua, pt: 3/3}]
  - concede: C
  - expect: [{card: Rampant Frogantua, pt: 13/13}]
