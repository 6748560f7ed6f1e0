title: Frost Breath holds its targets for one untap step
players: {A: {battlefield: [3 Island], hand: [Frost Breath]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - {cast: Frost Breath, targets: [Grizzly Bears]}
  - {at: turn 2, expect: [{card: Grizzly Bears, tapped: true}]}
  - {at: turn 4, expect: [{card: Grizzly Bears, tapped: false}]}
---
title: Winter Orb lets one land untap
players: {A: {battlefield: [Winter Orb]}, B: {battlefield: [{card: Forest, count: 3, tapped: true}, {card: Grizzly Bears, tapped: true}]}}
steps:
  - {at: turn 2, expect: [{card: Forest, tapped: true, count: 2}, {card: Grizzly Bears, tapped: false}]}
---
title: Seedborn Muse untaps even what does not untap in its own untap step
players: {A: {battlefield: [Seedborn Muse, {card: Basalt Monolith, tapped: true}]}, B: {}}
steps:
  - {at: turn 2, expect: [{card: Basalt Monolith, tapped: false}]}
  - {activate: Basalt Monolith, ability: "{T}"}
  - {at: turn 3, expect: [{card: Basalt Monolith, tapped: true}]}
---
title: City of Brass hurts however it becomes tapped
players: {A: {battlefield: [Icy Manipulator, Wastes]}, B: {battlefield: [City of Brass]}}
steps:
  - {activate: Icy Manipulator, targets: [City of Brass]}
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Myr Battlesphere's X is how many Myr its controller chooses to tap
players: {A: {battlefield: [Myr Battlesphere, 3 Iron Myr], choices: ["yes", X=2]}, B: {}}
steps:
  - attack: Myr Battlesphere
  - resolve: all
  - expect: [{card: Myr Battlesphere, pt: 6/7}, {card: Iron Myr, tapped: true, count: 2}, {player: B, life: 18}]
---
title: A creature stays held for as long as its holder is left tapped
players: {A: {battlefield: [Amber Prison, 4 Wastes], choices: ["yes", "no"]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - {activate: Amber Prison, targets: [Grizzly Bears]}
  - {at: turn 4, expect: [{card: Grizzly Bears, tapped: true}]}
  - {at: turn 6, expect: [{card: Grizzly Bears, tapped: false}]}
---
title: A creature misses two untap steps, and no more
mana: enough
players:
  A: {hand: [Telekinesis]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Telekinesis, targets: [Hill Giant]}
  - {at: turn 4}
  - expect: [{card: Hill Giant, tapped: true}]
  - {at: turn 6}
  - expect: [{card: Hill Giant, tapped: false}]
---
title: Tapping and untapping at once swaps them
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}], hand: [Breaking Wave]}
  B: {}
steps:
  - {cast: Breaking Wave}
  - resolve: all
  - expect: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: false}]
---
title: An emblem untaps and draws in an opponent's turn
mana: enough
players:
  A: {battlefield: [{card: Forest, tapped: true}], emblems: ["Teferi, Who Slows the Sunset"]}
  B: {}
steps:
  - {at: turn 2}
  - expect: [{card: Forest, tapped: false}, {zone: hand, player: A, count: 1}]
---
title: A land returns in its controller's next untap step, and not in another's
mana: enough
players:
  A: {battlefield: [Undiscovered Paradise]}
  B: {}
steps:
  - {activate: Undiscovered Paradise, mana: "{G}"}
  - {at: turn 2}
  - expect: [{card: Undiscovered Paradise}]
  - {at: turn 3 upkeep}
  - expect: [{card: Undiscovered Paradise, zone: hand}]
---
title: Only permanents of the chosen type untap
mana: enough
players:
  A: {battlefield: [Storage Matrix]}
  B: {battlefield: [{card: Forest, tapped: true}, {card: Hill Giant, tapped: true}], choices: [Land]}
steps:
  - {at: turn 2}
  - expect: [{card: Forest, tapped: false}, {card: Hill Giant, tapped: true}]
