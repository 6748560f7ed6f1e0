title: Pawprint modes may be repeated, up to their total
players: {A: {mana: enough, hand: [Season of the Burrow]}, B: {battlefield: [Hill Giant]}}
steps:
  - expect: [{cannot: {cast: Season of the Burrow, modes: [2, 2, 2]}}]
  - {cast: Season of the Burrow, modes: [1, 1, 1, 2], targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Rabbit, count: 3}, {card: Hill Giant, zone: exile}]
---
title: Modes that must target different players can't share one
players: {A: {battlefield: [Shadrix Silverquill], choices: [mode 1, mode 2, A, A]}, B: {}}
steps:
  - {at: main2, expect: [{card: Inkling, player: A}, {player: B, life: 19}, {player: A, life: 20}]}
---
title: With one player to target, two such modes can't be chosen, so none is
players: {A: {battlefield: [Shadrix Silverquill]}, B: {battlefield: [Leyline of Sanctity]}}
steps:
  - {at: main2, expect: [{card: Inkling, count: 0}, {player: A, life: 20}]}
---
title: Each time that a mode was chosen counts, and a spell without modes triggers nothing
players: {A: {mana: enough, battlefield: [Riku of Many Paths], hand: [Season of the Burrow, Divination], choices: [mode 2, mode 3, mode 1]}}
steps:
  - cast: Divination
  - {cast: Season of the Burrow, modes: [1, 1]}
  - resolve: all
  - expect: [{triggered: Riku of Many Paths, count: 1}, {card: Riku of Many Paths, pt: 4/4}, {card: Bird}, {zone: exile, count: 0}]
---
title: The opponent who chooses the mode is "that player"
players: {A: {mana: enough, hand: [Misfortune], choices: [C]}, B: {}, C: {battlefield: [Hill Giant], choices: [mode 2]}}
steps:
  - cast: Misfortune
  - resolve: all
  - expect: [{player: C, life: 16}, {player: B, life: 20}, {card: Hill Giant, pt: 2/2}]
---
title: A paragraph after the modes happens whichever is chosen
players: {A: {mana: enough, hand: [Thermal Flux], battlefield: [Hill Giant]}}
steps:
  - {cast: Thermal Flux, modes: [1], targets: [Hill Giant]}
  - {at: turn 2 draw, expect: [{zone: hand, player: A, count: 1}]}
---
title: A limit that is printed before the modes holds for the ability
players: {A: {mana: enough, battlefield: [Skinshifter]}}
steps:
  - {activate: Skinshifter, modes: [3]}
  - resolve: all
  - expect: [{card: Skinshifter, pt: 0/8}, {cannot: {activate: Skinshifter}}]
