title: A creature that dies is known to have been modified
players:
  A: {battlefield: [Akki Ember-Keeper, Memnite, Ornithopter, {card: Bonesplitter, attachedTo: Memnite}, 2 Mountain], hand: [2 Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Memnite]}
  - {cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: [{card: Spirit, count: 1}]
---
title: An Equipment attaches itself as it enters
players:
  A: {battlefield: [Memnite, 3 Plains], hand: [Maul of the Skyclaves]}
  B: {}
steps:
  - cast: Maul of the Skyclaves
  - resolve: all
  - expect: [{card: Maul of the Skyclaves, attachedTo: Memnite}]
---
title: Animate Dead follows the card that it returns, and takes it along when it leaves
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead]}
  B: {battlefield: [2 Plains], hand: [Disenchant], graveyard: [Hill Giant]}
steps:
  - {cast: Animate Dead, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, pt: 2/3}, {card: Animate Dead, attachedTo: Hill Giant}]
  - {cast: Disenchant, targets: [Animate Dead]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Necromancy becomes the Aura of the creature that it returns
players:
  A: {battlefield: [3 Swamp], hand: [Necromancy], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Necromancy
  - at: turn 2
  - expect: [{card: Necromancy, is: Aura, attachedTo: Hill Giant}]
---
title: Crown of the Ages moves an Aura to a creature other than the one that it is on
players:
  A:
    battlefield: [Crown of the Ages, 4 Plains, Grizzly Bears, {card: Pacifism, attachedTo: Grizzly Bears}]
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Crown of the Ages, targets: [Pacifism]}
  - resolve: all
  - expect: [{card: Pacifism, attachedTo: Hill Giant}]
---
title: Retether leaves an Aura that could enchant only a land
mana: enough
players:
  A: {battlefield: [Hill Giant, Forest], hand: [Retether], graveyard: [Holy Strength, Wild Growth]}
  B: {}
steps:
  - cast: Retether
  - resolve: all
  - expect: [{card: Holy Strength, attachedTo: Hill Giant}, {card: Wild Growth, zone: graveyard}]
---
title: Infinite Reflection copies what it entered on, and does not trigger when moved
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears], hand: [Infinite Reflection]}
  B: {battlefield: [Serra Angel]}
steps:
  - {cast: Infinite Reflection, targets: [Hill Giant]}
  - {effect: "Attach target Aura to target creature.", targets: [Infinite Reflection, Serra Angel]}
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}]
---
title: An Aura that Storm Herald could not return is not exiled
mana: enough
players:
  A: {hand: [Storm Herald], graveyard: [Holy Strength, Wild Growth], choices: [Holy Strength, Wild Growth]}
  B: {}
steps:
  - cast: Storm Herald
  - at: turn 2 upkeep
  - expect: [{card: Holy Strength, zone: exile}, {card: Wild Growth, zone: graveyard}]
