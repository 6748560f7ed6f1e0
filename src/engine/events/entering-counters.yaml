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
---
title: Printed loyalty may come after another effect's counter has been halved away
players:
  A:
    battlefield: [Oath of Gideon]
    hand: [Jace Beleren]
    mana: "{U}{U}{U}"
    choices: [Oath of Gideon, "after Vorinclex, Monstrous Raider"]
  B: {battlefield: ["Vorinclex, Monstrous Raider"]}
steps:
  - cast: Jace Beleren
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 3}}]
---
title: Unless its controller says otherwise, printed loyalty is halved with the rest
players:
  A: {battlefield: [Oath of Gideon], hand: [Jace Beleren], mana: "{U}{U}{U}", choices: [Oath of Gideon]}
  B: {battlefield: ["Vorinclex, Monstrous Raider"]}
steps:
  - cast: Jace Beleren
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 2}}]
