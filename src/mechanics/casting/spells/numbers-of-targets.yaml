title: Battlefield Thaumaturge counts creatures among the targets, and not players
players:
  A: {battlefield: [Battlefield Thaumaturge, Mountain], hand: [Lightning Strike]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - expect: [{can: {cast: Lightning Strike}}, {cannot: {cast: Lightning Strike, targets: [B]}}]
  - {cast: Lightning Strike, targets: [Grizzly Bears]}
---
title: Comet Storm has one more target than it was kicked
mana: enough
players:
  A: {hand: [Comet Storm], choices: [yes, no]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Comet Storm, x: 2, targets: [B, Grizzly Bears]}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Grizzly Bears, zone: graveyard}]
---
title: Bill Potts copies an ability only if she is its one target
mana: enough
players:
  A: {battlefield: [Bill Potts, Prodigal Sorcerer, Grizzly Bears, Twin Rod]}
cards:
  - {name: Twin Rod, type_line: Artifact, mana_cost: "{1}", oracle_text: "{T}: Tap two target creatures."}
steps:
  - {activate: Twin Rod, targets: [Bill Potts, Grizzly Bears]}
  - expect: [{triggered: Bill Potts, count: 0}]
  - {activate: Prodigal Sorcerer, targets: [Bill Potts]}
  - resolve: all
  - expect: [{card: Bill Potts, damage: 2}]
---
title: Reap has as many targets as the opponent has black permanents
mana: enough
players:
  A: {hand: [Reap], graveyard: [Shock, Forest, Island]}
  B: {battlefield: [2 Walking Corpse]}
steps:
  - expect: [{cannot: {cast: Reap, targets: [B, Shock, Forest, Island]}}]
  - {cast: Reap, targets: [B, Shock, Forest]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
