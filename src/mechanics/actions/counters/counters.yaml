title: Doubling Season doubles the counters of an effect, and not those of a loyalty cost
players: {A: {battlefield: [Doubling Season, 3 Island], hand: [Jace Beleren]}, B: {}}
steps:
  - cast: Jace Beleren
  - {activate: Jace Beleren, ability: "+2"}
  - expect: [{card: Jace Beleren, counters: {loyalty: 8}}]
---
title: Counters that are put on as a cost are not doubled
players: {A: {battlefield: [Doubling Season, {card: Devoted Druid, tapped: true}]}, B: {}}
steps:
  - {activate: Devoted Druid, ability: Put}
  - resolve: all
  - expect: [{card: Devoted Druid, counters: {-1/-1: 1}, tapped: false}]
---
title: A cost to remove a counter needs the counter
players: {A: {battlefield: [{card: Triskelion, counters: {+1/+1: 1}}]}, B: {}}
steps:
  - {activate: Triskelion, targets: [B]}
  - expect: [{cannot: {activate: Triskelion}}]
---
title: An ability that speaks of a counter triggers for each
players: {A: {battlefield: [Fathom Mage, 4 Forest], hand: [Dragonscale Boon]}, B: {}}
steps:
  - {cast: Dragonscale Boon, targets: [Fathom Mage]}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 2}]
---
title: Counters are distributed as announced
players: {A: {battlefield: [Grizzly Bears, Bronze Sable]}, B: {battlefield: [3 Swamp], hand: [Splendid Agony]}}
steps:
  - {cast: Splendid Agony, targets: [Grizzly Bears, Bronze Sable]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/1}, {card: Bronze Sable, count: 0}]
---
title: A stun counter is removed in place of untapping
players: {A: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}]}, B: {}}
steps:
  - {at: turn 3, expect: [{card: Grizzly Bears, tapped: true, counters: {stun: 0}}, {cites: 122.1d}]}
  - {at: turn 5, expect: [{card: Grizzly Bears, tapped: false}]}
---
title: Shield counters stop damage and destruction, one each
players: {A: {battlefield: [{card: Grizzly Bears, counters: {shield: 2}}, 4 Badlands], hand: [Shock, Murder]}, B: {}}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0, counters: {shield: 0}}]
---
title: A finality counter exiles in place of dying
players: {A: {battlefield: [{card: Grizzly Bears, counters: {finality: 1}}, Mountain], hand: [Shock]}, B: {}}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
title: Energy is got and paid
players: {A: {hand: [Aether Hub, 2 Savannah Lions]}, B: {}}
steps:
  - play: Aether Hub
  - cast: Savannah Lions
  - {at: turn 3, expect: [{player: A, counters: {energy: 0}}, {cannot: {cast: Savannah Lions}}]}
