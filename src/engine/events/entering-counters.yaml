title: A doubling may come between two effects that give counters
players:
  A: {battlefield: [Doubling Season, "Grumgully, the Generous"], hand: [Spike Feeder], mana: "{G}{G}{G}", choices: [Spike Feeder, Doubling Season]}
  B: {}
steps:
  - cast: Spike Feeder
  - resolve: all
  - expect: [{card: Spike Feeder, counters: {+1/+1: 5}}, {cites: 616.1}]
---
title: Left alone, a doubling comes after all that gives counters
players:
  A: {battlefield: [Doubling Season, "Grumgully, the Generous"], hand: [Spike Feeder], mana: "{G}{G}{G}"}
  B: {}
steps:
  - cast: Spike Feeder
  - resolve: all
  - expect: [{card: Spike Feeder, counters: {+1/+1: 6}}]
---
title: A planeswalker's loyalty may be doubled before compleated takes from it, and is doubled only once
players:
  A: {battlefield: [Doubling Season], hand: ["Jace, the Perfected Mind"], mana: "{U}{U}{U}", choices: [yes, Doubling Season]}
  B: {}
steps:
  - cast: "Jace, the Perfected Mind"
  - resolve: all
  - expect: [{card: "Jace, the Perfected Mind", counters: {loyalty: 8}}]
---
title: Compleated may come before the doubling
players:
  A: {battlefield: [Doubling Season], hand: ["Jace, the Perfected Mind"], mana: "{U}{U}{U}", choices: [yes, compleated]}
  B: {}
steps:
  - cast: "Jace, the Perfected Mind"
  - resolve: all
  - expect: [{card: "Jace, the Perfected Mind", counters: {loyalty: 6}}]
---
title: Only the counters that were there count as removed
players:
  A: {hand: [Lightning Bolt], mana: "{R}"}
  B: {battlefield: [{card: "Chandra, Fire Artisan", counters: {loyalty: 2}}]}
steps:
  - {cast: Lightning Bolt, targets: ["Chandra, Fire Artisan"]}
  - resolve: all
  - expect: [{player: A, life: 18}]
