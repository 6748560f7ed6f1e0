title: Kicked Orim's Thunder is the source of its damage, so the destroyed artifact's lifelink does nothing
players:
  A: {hand: [Orim's Thunder], mana: "{W}{W}{W}{R}", choices: [yes]}
  B: {battlefield: [Vault Skirge, Craw Wurm]}
steps:
  - {cast: Orim's Thunder, targets: [Vault Skirge, Craw Wurm]}
  - resolve: all
  - expect: [{player: B, life: 20}, {card: Craw Wurm, damage: 2}]
---
title: Akiri's controller chooses one equipped creature, and then one of its Equipment
players:
  A:
    battlefield:
      - "Akiri, Fearless Voyager"
      - Grizzly Bears
      - Hill Giant
      - {card: Short Sword, attachedTo: Grizzly Bears}
      - {card: Bonesplitter, attachedTo: Hill Giant}
      - {card: Kite Shield, attachedTo: Hill Giant}
    mana: "{W}"
    choices: [yes, Hill Giant, Kite Shield]
  B: {}
steps:
  - activate: "Akiri, Fearless Voyager"
  - resolve: all
  - expect:
      - {card: Hill Giant, pt: 5/3, tapped: true, has: indestructible}
      - {card: Grizzly Bears, pt: 3/3, tapped: false, lacks: indestructible}
---
title: With no equipped creature, Akiri protects nothing
players:
  A: {battlefield: ["Akiri, Fearless Voyager", Bonesplitter], mana: "{W}"}
  B: {}
steps:
  - activate: "Akiri, Fearless Voyager"
  - resolve: all
  - expect: [{card: "Akiri, Fearless Voyager", tapped: false, lacks: indestructible}]
---
title: Vampirism shrinks the creatures other than the one that it enchants
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, {card: Vampirism, attachedTo: Grizzly Bears}]}
  B: {}
steps:
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 2/2}]
---
title: Incite Rebellion deals each creature as much damage as its controller
players:
  A: {hand: [Incite Rebellion], mana: "{R}{R}{R}{R}{R}{R}"}
  B: {battlefield: [Craw Wurm, Hill Giant]}
steps:
  - cast: Incite Rebellion
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 18}, {card: Craw Wurm, damage: 2}]
---
title: After "you activate an ability", "copy it" copies the ability
cards:
  - {name: Echo Stone, type_line: Artifact, oracle_text: "Whenever you activate an ability that isn't a mana ability, copy it."}
players:
  A: {battlefield: [Echo Stone, Prodigal Sorcerer]}
  B: {}
steps:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
