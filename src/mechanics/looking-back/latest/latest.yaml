title: The last such spell is the one that counts
mana: enough
players:
  A: {hand: [Suffocation, Shock]}
  B: {hand: [Lightning Bolt]}
steps:
  - {cast: Shock, targets: [A]}
  - {cast: Lightning Bolt, targets: [A]}
  - {cast: Suffocation}
  - resolve: all
  - expect: [{player: A, life: 15}, {player: B, life: 16}]
---
title: As many counters are removed as were put on
mana: enough
players:
  A: {battlefield: [Shambling Swarm], choices: [Colossal Dreadmaw, done]}
  B: {battlefield: [{card: Colossal Dreadmaw, counters: {-1/-1: 1}}, Winding Constrictor]}
steps:
  - {effect: Destroy target creature., targets: [Shambling Swarm]}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, pt: 1/1}]
  - {at: turn 2}
  - expect: [{card: Colossal Dreadmaw, pt: 5/5}]
---
title: Counters of every kind are counted, and either kind may be put on
mana: enough
players:
  A: {hand: [Dismantle], battlefield: [Sol Ring], choices: [charge]}
  B: {battlefield: [{card: Mind Stone, counters: {fuse: 2, trap: 1}}]}
steps:
  - {cast: Dismantle, targets: [Mind Stone]}
  - resolve: all
  - expect: [{card: Sol Ring, counters: {charge: 3}}]
---
title: A card that was not played goes to the graveyard, and one that was stays
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Elkin Lair], hand: [Grizzly Bears]}
  B: {hand: [Hill Giant]}
steps:
  - {at: main1, cast: Grizzly Bears}
  - {at: turn 2 end}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]
---
title: Only the latest spell's colors count, as they were when it was cast
mana: enough
players:
  A: {battlefield: [Mana Maze], hand: [2 Shock, Giant Growth, Opt, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - {cast: Shock, targets: [B]}
  - {effect: Target spell becomes blue., targets: [Shock], respond: true}
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Opt}}]
  - resolve: all
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Grizzly Bears}}]
