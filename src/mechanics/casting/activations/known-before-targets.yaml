title: Simic Manipulator's target is limited by the counters removed
mana: enough
players:
  A: {battlefield: [{card: Simic Manipulator, counters: {+1/+1: 2}}]}
  B: {battlefield: [Hill Giant, Gray Ogre]}
steps:
  - expect: [{cannot: {activate: Simic Manipulator, targets: [Hill Giant]}}]
  - {activate: Simic Manipulator, x: 2, targets: [Gray Ogre]}
  - resolve: all
  - expect: [{card: Gray Ogre, player: A}, {card: Simic Manipulator, pt: 0/1}]
---
title: Veteran's Voice can't target the creature that it taps
mana: enough
players:
  A: {battlefield: [Hill Giant, Gray Ogre, {card: Veteran's Voice, attachedTo: Hill Giant}]}
  B: {}
steps:
  - expect: [{cannot: {activate: Veteran's Voice, targets: [Hill Giant]}}]
  - {activate: Veteran's Voice, targets: [Gray Ogre]}
  - resolve: all
  - expect: [{card: Gray Ogre, pt: 4/3}, {card: Hill Giant, tapped: true}]
---
title: Either equip cost attaches Transmogrant's Crown
players:
  A: {battlefield: [Hill Giant, Transmogrant's Crown, Swamp]}
  B: {}
steps:
  - {activate: Transmogrant's Crown, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/3}]
---
title: Skophos Maze-Warden fights what the Labyrinth targets
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Skophos Maze-Warden, Labyrinth of Skophos, Maze of Ith]}
steps:
  - attack: [Hill Giant]
  - {activate: Labyrinth of Skophos, ability: "{4}", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Another land's ability does not trigger Skophos Maze-Warden
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Skophos Maze-Warden, Maze of Ith]}
steps:
  - attack: [Hill Giant]
  - {activate: Maze of Ith, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 0}]
---
title: Synthesis Pod casts the card that it found, and not the spell that paid for it
mana: enough
players:
  A: {battlefield: [Synthesis Pod], hand: [Shock]}
  B: {library: [Forest, Grizzly Bears, Island]}
steps:
  - {cast: Shock, targets: [B]}
  - {activate: Synthesis Pod, targets: [B], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}, {card: Shock, zone: exile}]
