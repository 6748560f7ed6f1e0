title: Two doublers make four times as many tokens, and only for their controller
players:
  A: {battlefield: [2 Plains, Parallel Lives, Anointed Procession], hand: [Raise the Alarm]}
  B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
steps:
  - {cast: Raise the Alarm, by: A}
  - {cast: Raise the Alarm, by: B}
  - resolve: all
  - expect: [{card: Soldier Token, player: A, count: 8}, {card: Soldier Token, player: B, count: 2}]
---
title: Academy Manufactor turns a Clue into one of each
players:
  A: {battlefield: [Plains, Academy Manufactor], hand: [Thraben Inspector]}
  B: {}
steps:
  - cast: Thraben Inspector
  - resolve: all
  - expect: [{card: Clue, count: 1}, {card: Food, count: 1}, {card: Treasure, count: 1}]
---
title: Kiki-Jiki's copy has haste, takes no counters, and goes at the end step
players:
  A: {battlefield: ["Kiki-Jiki, Mirror Breaker", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  B: {}
steps:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, is: token, pt: 2/2, has: haste}]
  - {at: end, resolve: all}
  - expect: [{card: Grizzly Bears, count: 1}]
---
title: A second Role from the same player replaces the first
players:
  A: {battlefield: [2 Mountain, Grizzly Bears], hand: [2 Monstrous Rage]}
  B: {}
steps:
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Monster, count: 1}, {card: Grizzly Bears, pt: 7/3, has: trample}, {cites: 704.5z}]
---
title: A token's text can name the card that created it
players:
  A: {battlefield: [Mountain, Gutter Grime, Grizzly Bears], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Ooze, pt: 1/1}]
---
title: A token's own power and toughness apply before an older effect that sets them
players:
  A: {battlefield: [Godhead of Awe, Voice of Resurgence, Mountain], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Voice of Resurgence]}
  - resolve: all
  - expect: [{card: Elemental, pt: 1/1}]
---
title: An Aura that outlived its host has nothing to copy
start: turn 1 upkeep
players:
  A: {battlefield: [Sol Ring, {card: Mechanized Production, attachedTo: Sol Ring}]}
  B: {battlefield: [2 Mountain], hand: [Shatter]}
steps:
  - {cast: Shatter, targets: [Sol Ring], respond: true}
  - resolve: all
  - expect: [{card: Sol Ring, count: 0}, {cites: 608.2h}]
---
title: An Aura that left together with its host still copies it
start: turn 1 upkeep
players:
  A: {battlefield: [Sol Ring, {card: Mechanized Production, attachedTo: Sol Ring}]}
  B: {battlefield: [Nevinyrral's Disk, Mountain]}
steps:
  - {activate: Nevinyrral's Disk, respond: true}
  - resolve: all
  - expect: [{card: Sol Ring, is: token, count: 1}]
---
title: An Aura that triggers on its host's death copies the creature that died
cards:
  - {name: Echo, mana_cost: "{U}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nWhen enchanted creature dies, create a token that's a copy of that creature."}
players:
  A: {battlefield: [Mountain, Grizzly Bears, {card: Echo, attachedTo: Grizzly Bears}], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, is: token, count: 1}]
