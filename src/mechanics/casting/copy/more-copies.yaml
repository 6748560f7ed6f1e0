title: Twinning Staff adds one copy to all those of storm
players:
  A: {mana: enough, battlefield: [Twinning Staff], hand: [Grapeshot], castThisTurn: 2, choices: [no, no, no]}
steps:
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Twinning Staff adds nothing to no copies
players:
  A: {mana: enough, battlefield: [Twinning Staff], hand: [Grapeshot]}
steps:
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Unbound Flourishing doubles a permanent spell's X and copies a sorcery
players:
  A: {mana: enough, battlefield: [Unbound Flourishing], hand: [Endless One, Blaze, Shock], choices: [no]}
steps:
  - {cast: Endless One, x: 3}
  - {cast: Blaze, x: 2, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{card: Endless One, pt: 6/6}, {player: B, life: 14}]
---
title: Eye of the Storm's copies do not trigger it
players:
  A: {mana: enough, battlefield: [Eye of the Storm], hand: [Opt, Revitalize]}
steps:
  - {cast: Revitalize}
  - {cast: Opt}
  - resolve: all
  - expect: [{player: A, life: 26}, {zone: exile, count: 2}]
---
title: Finale of Promise copies the spells that it cast when X is 10
players:
  A: {mana: enough, hand: [Finale of Promise], graveyard: [Revitalize, Boltwave]}
steps:
  - {cast: Finale of Promise, x: 10, targets: [Revitalize, Boltwave]}
  - resolve: all
  - expect: [{player: A, life: 29}, {player: B, life: 11}, {card: Boltwave, zone: exile}]
---
title: Dynaheir waits for an ability that takes four mana
players:
  A: {mana: enough, battlefield: ["Dynaheir, Invoker Adept", Greed, Jayemdae Tome]}
steps:
  - {activate: "Dynaheir, Invoker Adept"}
  - {activate: Greed}
  - {activate: Jayemdae Tome}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: A kicked Sea Gate Stormcaller copies the next cheap spell twice, though it has left
mana: enough
players:
  A: {hand: [Sea Gate Stormcaller, 2 Shock], choices: [yes]}
  B: {hand: [Unsummon]}
steps:
  - cast: Sea Gate Stormcaller
  - resolve: 1
  - {cast: Unsummon, by: B, targets: [Sea Gate Stormcaller], respond: true}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 12}]
---
title: Sea Gate Stormcaller copies once if it was not kicked
mana: enough
players:
  A: {hand: [Sea Gate Stormcaller, Shock], choices: [no]}
steps:
  - cast: Sea Gate Stormcaller
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Jaya's Phoenix copies the next loyalty ability
players:
  A: {battlefield: [Jaya's Phoenix, Jace Beleren]}
steps:
  - {attack: [Jaya's Phoenix]}
  - {at: main2, activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{player: B, zone: hand, count: 2}, {card: Jace Beleren, counters: {loyalty: 5}}]
---
title: "A delayed spell comes back with its choices, and is not cast"
mana: enough
players:
  A: {hand: [Blaze], battlefield: [Guttersnipe]}
  B: {hand: [Ertai's Meddling]}
steps:
  - {cast: Blaze, x: 3, targets: [B]}
  - {cast: Ertai's Meddling, x: 2, targets: [Blaze], respond: true}
  - at: turn 3
  - expect: [{card: Blaze, zone: exile, counters: {delay: 1}}]
  - at: turn 5
  - expect: [{player: B, life: 15}, {card: Blaze, zone: graveyard}]
  - at: turn 7
  - expect: [{player: B, life: 15}]
---
title: "It is still exiled if it was cast with flashback"
mana: enough
players:
  A: {graveyard: [Firebolt]}
  B: {hand: [Ertai's Meddling]}
steps:
  - {cast: Firebolt, targets: [B]}
  - {cast: Ertai's Meddling, x: 1, targets: [Firebolt], respond: true}
  - at: turn 3
  - expect: [{player: B, life: 18}, {card: Firebolt, zone: exile}]
---
title: "A copy for each opponent but the one whose permanent is the target"
mana: enough
players:
  A: {hand: [Shock], battlefield: ["Zevlor, Elturel Exile"], choices: [C, Glory Seeker]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
  D: {battlefield: [Glory Seeker]}
steps:
  - activate: "Zevlor, Elturel Exile"
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: B, life: 20}, {player: C, life: 18}, {card: Glory Seeker, zone: graveyard}]
