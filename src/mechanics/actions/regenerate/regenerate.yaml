title: A regeneration shield replaces one destruction
players:
  A: {battlefield: [Drudge Skeletons, Swamp, 2 Mountain], hand: [2 Shock]}
  B: {}
steps:
  - activate: Drudge Skeletons
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: [{card: Drudge Skeletons, tapped: true, damage: 0}, {cites: 701.19a}]
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: [{card: Drudge Skeletons, zone: graveyard}]
---
title: A shield is not applied to what can't be regenerated
players:
  A: {battlefield: [Drudge Skeletons, Swamp, 4 Plains], hand: [Wrath of God]}
  B: {}
steps:
  - activate: Drudge Skeletons
  - cast: Wrath of God
  - resolve: all
  - expect: [{card: Drudge Skeletons, zone: graveyard}, {cites: 701.19c}]
---
title: Healing removes the earlier damage and not the new
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {battlefield: ["Wolverine, Fierce Fighter"]}
steps:
  - {cast: Lightning Bolt, targets: ["Wolverine, Fierce Fighter"]}
  - {cast: Shock, targets: ["Wolverine, Fierce Fighter"]}
  - resolve: all
  - expect: [{card: "Wolverine, Fierce Fighter", damage: 2}, {cites: 701.69a}]
---
title: A creature that can't be regenerated this turn dies of its damage
players:
  A: {battlefield: [Drudge Skeletons, Swamp, 2 Mountain], hand: [Incinerate]}
  B: {}
steps:
  - activate: Drudge Skeletons
  - {cast: Incinerate, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: [{card: Drudge Skeletons, zone: graveyard}, {cites: 701.19c}]
---
title: Debt of Loyalty takes the creature only as it regenerates
mana: enough
players:
  A: {hand: [Debt of Loyalty]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Debt of Loyalty, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
  - {effect: "Destroy all creatures."}
  - expect: [{card: Hill Giant, player: A, tapped: true}]
---
title: Catastrophe lets a land regenerate, unless it is a creature
players:
  A: {hand: [Catastrophe], battlefield: [Forest, Dryad Arbor], mana: enough, choices: [all lands]}
steps:
  - effect: Regenerate each land.
  - cast: Catastrophe
  - resolve: all
  - expect: [{card: Forest}, {card: Dryad Arbor, zone: graveyard}]
