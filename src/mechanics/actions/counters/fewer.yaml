title: Vizier of Remedies takes one counter off all the wither damage together
mana: enough
players:
  A: {battlefield: [Vizier of Remedies, Colossal Dreadmaw]}
  B: {battlefield: [2 Sickle Ripper]}
steps:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Sickle Ripper, attacker: Colossal Dreadmaw}, {card: Sickle Ripper, attacker: Colossal Dreadmaw}]
  - at: main2
  - expect: [{card: Colossal Dreadmaw, counters: {-1/-1: 3}}]
---
title: With Vizier of Remedies a persisting creature comes back without a counter
mana: enough
players:
  A: {battlefield: [Vizier of Remedies, Kitchen Finks]}
steps:
  - {effect: Destroy target creature., targets: [Kitchen Finks]}
  - resolve: all
  - expect: [{card: Kitchen Finks, pt: 3/2}]
---
title: Ion Storm takes either kind of counter
mana: enough
players:
  A: {battlefield: [Ion Storm, {card: Ornithopter, counters: {charge: 1}}]}
steps:
  - {activate: Ion Storm, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}, {cannot: {activate: Ion Storm}}]
---
title: Skeleton Scavengers grows only when it regenerates
mana: enough
players:
  A: {battlefield: [Skeleton Scavengers]}
steps:
  - activate: Skeleton Scavengers
  - resolve: all
  - expect: [{card: Skeleton Scavengers, pt: 1/1}]
  - {effect: Destroy target creature., targets: [Skeleton Scavengers]}
  - resolve: all
  - expect: [{card: Skeleton Scavengers, pt: 2/2}]
---
title: All Hallow's Eve waits for its last counter
mana: enough
players:
  A: {hand: [All Hallow's Eve], graveyard: [Hill Giant]}
steps:
  - cast: All Hallow's Eve
  - at: turn 3
  - expect: [{card: Hill Giant, zone: graveyard}]
  - at: turn 5
  - expect: [{card: Hill Giant}, {card: All Hallow's Eve, zone: graveyard}]
---
title: A creature is blighted even if it gets no counter
start: turn 1 begin-combat
mana: enough
players:
  A: {battlefield: ["Grub, Notorious Auntie", Vizier of Remedies], choices: [yes, Vizier of Remedies]}
steps:
  - attack: ["Grub, Notorious Auntie"]
  - resolve: all
  - expect: [{card: Vizier of Remedies, count: 2}]
