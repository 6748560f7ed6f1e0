title: Delay suspends the spell that it counters
mana: enough
players:
  A: {hand: [Grizzly Bears]}
  B: {hand: [Delay]}
steps:
  - {cast: Grizzly Bears}
  - {cast: Delay, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile, counters: {time: 3}}]
  - at: turn 7 main1
  - expect: [{card: Grizzly Bears, has: haste}]
---
title: Delay does nothing to a spell that can't be countered
mana: enough
players:
  A: {hand: [Carnage Tyrant]}
  B: {hand: [Delay]}
steps:
  - {cast: Carnage Tyrant}
  - {cast: Delay, targets: [Carnage Tyrant], respond: true}
  - resolve: all
  - expect: [{card: Carnage Tyrant, lacks: suspend, counters: {time: 0}}]
---
title: Thranduil's Decree takes only a permanent spell
mana: enough
players:
  A: {hand: [Grizzly Bears, Opt]}
  B: {hand: [2 Thranduil's Decree]}
steps:
  - {cast: Opt}
  - {cast: Thranduil's Decree, targets: [Opt], respond: true}
  - {cast: Grizzly Bears}
  - {cast: Thranduil's Decree, targets: [Grizzly Bears], respond: true}
  - at: turn 2
  - expect: [{card: Opt, zone: graveyard}, {cannot: {cast: Opt, by: B}}, {can: {cast: Grizzly Bears, by: B}}]
---
title: "Transcendent Dragon casts what it countered"
mana: enough
players:
  A: {hand: [Transcendent Dragon]}
  B: {hand: [Opt]}
steps:
  - {cast: Opt, by: B}
  - {cast: Transcendent Dragon, respond: true}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
