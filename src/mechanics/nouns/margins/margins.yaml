title: The player with the most permanents is restricted until they pay
mana: enough
players:
  A: {battlefield: [Damping Engine, 3 Forest], hand: [Grizzly Bears], choices: [Forest]}
  B: {battlefield: [Island]}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}, {cannot: {activate: Damping Engine, by: B}}]
  - {activate: Damping Engine}
  - expect: [{can: {cast: Grizzly Bears}}]
---
title: In a tie nobody is restricted
mana: enough
players:
  A: {battlefield: [Damping Engine], hand: [Grizzly Bears]}
  B: {battlefield: [Island]}
steps:
  - expect: [{can: {cast: Grizzly Bears}}]
---
title: The one player with the most creatures takes it
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Wild Mammoth]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - {at: main1}
  - expect: [{card: Wild Mammoth, player: B}]
---
title: "Boreas Charger finds the difference"
mana: enough
players:
  A: {battlefield: [Boreas Charger, Forest], library: [Plains, Plains, Plains, Plains]}
  B: {battlefield: [Island, Island, Island, Island]}
steps:
  - {effect: "Destroy all creatures."}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 2}, {zone: battlefield, count: 6}]
---
title: "Boreas Charger finds nothing when ahead"
mana: enough
players:
  A: {battlefield: [Boreas Charger, Forest], library: [Plains, Plains]}
  B: {}
steps:
  - {effect: "Destroy all creatures."}
  - resolve: all
  - resolve: all
  - expect: [{zone: battlefield, count: 1}]
