title: Strict Proctor's ability resolves first, whoever's turn it is
mana: enough
players:
  A: {battlefield: [Strict Proctor], hand: [Elvish Visionary]}
  B: {}
steps:
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {triggered: Strict Proctor, count: 1}]
---
title: Strict Proctor leaves other triggers alone
mana: enough
players:
  A: {battlefield: [Strict Proctor, Blood Artist, Hill Giant]}
  B: {}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - resolve: all
  - expect: [{triggered: Strict Proctor, count: 0}]
---
title: Aboleth Spawn copies only the entering creature's own ability
mana: enough
players:
  A: {battlefield: [Soul Warden], hand: [Elvish Visionary]}
  B: {battlefield: [Aboleth Spawn]}
steps:
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{zone: hand, player: B, count: 1}, {player: B, life: 20}]
---
title: Only the last chapter sets off Narci and Historian's Boon
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: ["Narci, Fable Singer", "Historian's Boon", {card: History of Benalia, counters: {lore: 1}}]}
  B: {}
steps:
  - at: turn 1 main2
  - expect: [{player: B, life: 20}, {card: Angel, count: 0}]
  - at: turn 3 main2
  - expect: [{player: B, life: 17}, {card: Angel, count: 1}]
---
title: A mentored creature gets Aegis of the Legion's shield
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears, {card: Aegis of the Legion, attachedTo: Hill Giant}]}
  B: {}
steps:
  - attack: [Hill Giant, Grizzly Bears]
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {shield: 1}}, {card: Hill Giant, counters: {shield: 0}}]
---
title: A backup ability is copied
mana: enough
players:
  A: {battlefield: [Mirror-Shield Hoplite], hand: [Boon-Bringer Valkyrie], choices: [Mirror-Shield Hoplite]}
  B: {}
steps:
  - cast: Boon-Bringer Valkyrie
  - resolve: all
  - expect: [{card: Mirror-Shield Hoplite, pt: 4/4}]
