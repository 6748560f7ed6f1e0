title: Cosmic Intervention brings back each permanent that it exiled
players:
  A: {hand: [Cosmic Intervention], battlefield: [Hill Giant, Grizzly Bears], mana: enough}
  B: {battlefield: [Craw Wurm]}
steps:
  - cast: Cosmic Intervention
  - effect: Destroy all creatures.
  - expect: [{card: Hill Giant, zone: exile}]
  - at: turn 2 upkeep
  - expect: [{card: Hill Giant}, {card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]
---
title: Urabrask's opponent may play the card that took the place of their draw
players:
  A: {battlefield: ["Urabrask, Heretic Praetor"]}
  B: {library: [Forest, Island]}
steps:
  - {at: turn 2 main1, play: Forest}
  - expect: [{card: Forest, player: B}, {zone: hand, player: B, count: 0}]
---
title: Obzedat has haste when it has come back
players:
  A: {battlefield: ["Obzedat, Ghost Council"]}
steps:
  - expect: [{card: "Obzedat, Ghost Council", lacks: haste}]
  - at: turn 3 main1
  - expect: [{card: "Obzedat, Ghost Council", has: haste}]
---
title: Divert Disaster makes a Lander if the player pays
players:
  A: {hand: [Shock], mana: enough, choices: [yes]}
  B: {hand: [Divert Disaster], mana: enough}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Divert Disaster, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{card: Lander, player: B}, {player: B, life: 18}]
---
title: Divert Disaster makes no Lander if nobody pays, even for a spell that can't be countered
players:
  A: {hand: [Carnage Tyrant], mana: enough, choices: [no]}
  B: {hand: [Divert Disaster], mana: enough}
steps:
  - cast: Carnage Tyrant
  - {cast: Divert Disaster, targets: [Carnage Tyrant], respond: true}
  - resolve: all
  - expect: [{card: Lander, count: 0}, {card: Carnage Tyrant}]
