title: Only a creature with an Aura on it is an enchanted creature
players:
  A: {battlefield: [A Tale for the Ages, Grizzly Bears, Hill Giant, {card: Flight, attachedTo: Grizzly Bears}, {card: Lightning Greaves, attachedTo: Hill Giant}]}
  B: {}
steps:
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 3/3}]
---
title: A choice is made as a permanent is turned face up
players: {A: {battlefield: [3 Island, {card: Aquamorph Entity, faceDown: true}]}, B: {}}
steps:
  - {activate: face-down, ability: turn face up}
  - expect: [{card: Aquamorph Entity, pt: 5/1}]
---
title: A creature that is removed from combat deals no combat damage
cards:
  - {name: Call Back, mana_cost: "{0}", type_line: Instant, oracle_text: Remove target attacking creature from combat.}
players: {A: {battlefield: [Grizzly Bears, Hill Giant]}, B: {hand: [Call Back]}}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - {cast: Call Back, targets: [Hill Giant]}
  - {at: main2, expect: [{player: B, life: 18}]}
---
title: A mana cost is matched by its symbols, and not by its mana value
players: {A: {battlefield: [{card: Urza's Saga, counters: {lore: 2}}], library: [Walking Ballista, Sol Ring], choices: [Walking Ballista, Sol Ring]}, B: {}}
steps:
  - resolve: all
  - expect: [{card: Sol Ring}, {card: Walking Ballista, zone: library}]
