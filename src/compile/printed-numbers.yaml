title: Nissa, Steward of Elements enters with X loyalty
players:
  A: {hand: ["Nissa, Steward of Elements"], mana: enough}
steps:
  - {cast: "Nissa, Steward of Elements", x: 4}
  - resolve: all
  - expect: [{card: "Nissa, Steward of Elements", counters: {loyalty: 4}}]
---
title: Angry Mob counts Swamps only on the battlefield, in its controller's turn
players:
  A: {battlefield: [Angry Mob], graveyard: [Angry Mob]}
  B: {battlefield: [3 Swamp]}
steps:
  - expect: [{card: Angry Mob, pt: 5/5}, {card: Angry Mob, zone: graveyard, pt: 2/2}]
  - at: turn 2 main1
  - expect: [{card: Angry Mob, pt: 2/2}]
