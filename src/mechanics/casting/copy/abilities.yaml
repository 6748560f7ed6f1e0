title: Gogo's ability can't be copied
mana: enough
players:
  A: {battlefield: ["Gogo, Master of Mimicry", Prodigal Sorcerer, Lithoform Engine]}
steps:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - {activate: "Gogo, Master of Mimicry", x: 2, targets: [Prodigal Sorcerer], respond: true}
  - {activate: Lithoform Engine, ability: "{2}", targets: ["Gogo, Master of Mimicry"], respond: true}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Ulalek copies the spell and the other abilities, but not its own
mana: enough
players:
  A: {battlefield: ["Ulalek, Fused Atrocity", Prodigal Sorcerer], hand: [Dimensional Infiltrator], choices: [yes]}
steps:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - {cast: Dimensional Infiltrator, respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Dimensional Infiltrator, count: 2}]
