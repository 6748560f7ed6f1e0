title: A shock land enters tapped unless life is paid
players: {A: {hand: [Steam Vents, Breeding Pool], choices: ["yes", "no"]}, B: {}}
steps:
  - play: Steam Vents
  - {at: turn 3, play: Breeding Pool}
  - expect: [{card: Steam Vents, tapped: false}, {card: Breeding Pool, tapped: true}, {player: A, life: 18}]
---
title: A check land looks at the lands that are there
players: {A: {battlefield: [Island], hand: [Sulfur Falls, Rootbound Crag]}, B: {}}
steps:
  - play: Sulfur Falls
  - expect: [{card: Sulfur Falls, tapped: false}]
  - {at: turn 3, play: Rootbound Crag}
  - expect: [{card: Rootbound Crag, tapped: true}]
---
title: Only opponents' creatures enter tapped
players: {A: {battlefield: [Imposing Sovereign], hand: [Memnite]}, B: {hand: [Phyrexian Walker]}}
steps:
  - cast: Memnite
  - {at: turn 2, cast: Phyrexian Walker}
  - resolve: all
  - expect: [{card: Memnite, tapped: false}, {card: Phyrexian Walker, tapped: true}]
