title: A new creature type is read in the plural, after "non", and in a token
cards:
  - {name: Envoy, type_line: Creature — Quarxi, power: 1, toughness: 1}
  - name: Quarxi Banner
    type_line: Artifact
    oracle_text: |
      Quarxis you control get +1/+1.
      Non-Quarxi creatures get -1/-0.
      {T}: Create a 3/3 blue Quarxi creature token.
players: {A: {battlefield: [Envoy, Quarxi Banner, Grizzly Bears]}, B: {}}
steps:
  - activate: Quarxi Banner
  - resolve: all
  - expect: [{card: Envoy, pt: 2/2, is: Quarxi}, {card: Grizzly Bears, pt: 1/2, isNot: Quarxi}, {card: Quarxi Token, pt: 4/4}]
---
title: A changeling shares a new creature type, and not a new artifact type
cards:
  - {name: Envoy, type_line: Creature — Quarxi, power: 1, toughness: 1}
  - {name: Walker, type_line: Artifact Creature — Gizmo, power: 1, toughness: 1}
  - {name: Trinket, type_line: Artifact — Gizmo}
players: {A: {battlefield: [Coat of Arms, Envoy, 2 Walker, Woodland Changeling]}, B: {}}
steps:
  - expect:
      - {card: Envoy, pt: 2/2}
      - {card: Walker, pt: 1/1, count: 2}
      - {card: Woodland Changeling, pt: 3/3, is: Quarxi, isNot: Gizmo}
---
title: A new creature type can be chosen
cards: [{name: Envoy, type_line: Creature — Quarxi, power: 1, toughness: 1}]
players: {A: {battlefield: [Envoy, Grizzly Bears], hand: [Shared Triumph], mana: "{W}{W}", choices: [Quarxi]}, B: {}}
steps:
  - cast: Shared Triumph
  - resolve: all
  - expect: [{card: Envoy, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
title: Blood Moon takes away a new land type, and leaves a new artifact type
cards:
  - {name: Crater, type_line: Land — Moonscape}
  - {name: Trinket, type_line: Artifact — Gizmo}
  - {name: Outpost, type_line: Artifact Land — Gizmo Moonscape}
players: {A: {battlefield: [Blood Moon, Outpost]}, B: {}}
steps: [{expect: [{card: Outpost, is: [Mountain, Gizmo], isNot: Moonscape}]}]
---
title: Every nonbasic land type takes in a new one
cards: [{name: Crater, type_line: Land — Moonscape}]
players: {A: {battlefield: [Planar Nexus]}, B: {}}
steps: [{expect: [{card: Planar Nexus, is: [Moonscape, Gate], isNot: Forest}]}]
---
title: A creature that becomes a Frog loses a new creature type, and keeps a new artifact type
cards:
  - {name: Trinket, type_line: Artifact — Gizmo}
  - {name: Walker, type_line: Artifact Creature — Gizmo Quarxi, power: 3, toughness: 3}
players: {A: {battlefield: [Walker], hand: [Turn to Frog], mana: "{U}{U}"}, B: {}}
steps:
  - {cast: Turn to Frog, targets: [Walker]}
  - resolve: all
  - expect: [{card: Walker, is: [Frog, Gizmo], isNot: Quarxi}]
---
title: Typecycling finds a card of a new type
cards:
  - {name: Envoy, mana_cost: "{1}", type_line: Creature — Quarxi, power: 1, toughness: 1}
  - {name: Scout Ship, mana_cost: "{5}", type_line: Artifact, oracle_text: "Quarxicycling {1}"}
players: {A: {hand: [Scout Ship], library: [Forest, Envoy], mana: "{W}", choices: [Envoy]}, B: {}}
steps:
  - activate: Scout Ship
  - resolve: all
  - expect: [{card: Envoy, zone: hand}]
---
title: A new creature type comes after the known ones among the options, so it is not the one assumed
cards:
  - {name: Digger, type_line: Creature — Aardvark, power: 1, toughness: 1}
  - {name: Counsel, type_line: Creature — Advisor, power: 1, toughness: 1}
players: {A: {battlefield: [Digger, Counsel], hand: [Shared Triumph], mana: "{W}{W}"}, B: {}}
steps:
  - cast: Shared Triumph
  - resolve: all
  - expect: [{card: Digger, pt: 1/1}, {card: Counsel, pt: 2/2}]
