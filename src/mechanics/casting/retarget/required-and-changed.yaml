title: A Flagbearer must be targeted by an opponent who can
players:
  A: {mana: enough, hand: [Shock, Lava Spike], battlefield: [Prodigal Sorcerer]}
  B: {battlefield: [Standard Bearer]}
steps:
  - expect: [{cannot: {cast: Shock, targets: [B]}}, {cannot: {activate: Prodigal Sorcerer, targets: [B]}}, {can: {cast: Lava Spike, targets: [B]}}]
  - {cast: Shock}
  - resolve: all
  - expect: [{card: Standard Bearer, zone: graveyard}]
---
title: Dream Leash needs a tapped target only as it is cast
players:
  A: {mana: enough, hand: [Dream Leash]}
  B: {battlefield: [{card: Hill Giant, tapped: true}, Grizzly Bears]}
steps:
  - expect: [{cannot: {cast: Dream Leash, targets: [Grizzly Bears]}}]
  - {cast: Dream Leash, targets: [Hill Giant]}
  - {effect: Untap target creature., targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
---
title: Goblin Flectomancer changes all the targets
players:
  A: {mana: enough, hand: [Shock]}
  B: {battlefield: [Goblin Flectomancer], choices: [yes, A]}
steps:
  - {cast: Shock, targets: [B]}
  - {activate: Goblin Flectomancer, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: Goblin Flectomancer changes none if one target has no other
players:
  A: {mana: enough, hand: [Agony Warp], battlefield: [Hill Giant]}
  B: {battlefield: [Goblin Flectomancer]}
steps:
  - {cast: Agony Warp, targets: [Hill Giant, Goblin Flectomancer]}
  - {activate: Goblin Flectomancer, targets: [Agony Warp], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 0/3}]
---
title: Arena's second creature is chosen by its controller
players:
  A: {mana: enough, battlefield: [Arena, Hill Giant]}
  B: {battlefield: [Grizzly Bears, Craw Wurm], choices: [Craw Wurm]}
steps:
  - {activate: Arena}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm, tapped: true, damage: 3}]
---
title: Beamsplitter Mage copies a spell for a creature that it could target
players:
  A: {mana: enough, battlefield: [Beamsplitter Mage, Argothian Enchantress, Grizzly Bears], hand: [Giant Growth]}
steps:
  - {cast: Giant Growth, targets: [Beamsplitter Mage]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: Beamsplitter Mage does not trigger without such a creature
players:
  A: {mana: enough, battlefield: [Beamsplitter Mage, Argothian Enchantress], hand: [Giant Growth]}
steps:
  - {cast: Giant Growth, targets: [Beamsplitter Mage]}
  - expect: [{triggered: Beamsplitter Mage, count: 0}]
---
title: Torchling moves every one of a spell's targets to the same creature
players:
  A: {mana: enough, hand: [Seeds of Strength], battlefield: [Torchling, Grizzly Bears]}
steps:
  - {cast: Seeds of Strength, targets: [Torchling, Torchling, Torchling]}
  - {activate: Torchling, ability: "{R}: Change", targets: [Seeds of Strength], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
