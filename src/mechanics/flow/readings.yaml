title: Declining what may be done instead leaves the first instruction
players:
  A: {battlefield: [4 Island], hand: [Ether Well], choices: [no]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Ether Well, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: library}]
---
title: Both halves of a comparison are about the creature that entered
players:
  A: {battlefield: [Sharp-Eyed Rookie, 2 Forest], hand: [Wall of Wood]}
  B: {}
steps:
  - cast: Wall of Wood
  - resolve: all
  - expect: [{card: Sharp-Eyed Rookie, pt: 3/3}]
---
title: Another target is none of the creatures that deal the damage
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, 3 Forest], hand: [Band Together]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {cast: Band Together, targets: [Grizzly Bears, Hill Giant, Hill Giant], attempt: true}
  - expect: [{card: Band Together, zone: hand}]
  - {cast: Band Together, targets: [Grizzly Bears, Hill Giant, Craw Wurm]}
  - resolve: all
  - expect: [{card: Craw Wurm, zone: graveyard}]
---
title: A reflexive ability whose condition is false does not trigger
players:
  A: {battlefield: [Earthbender Ascension, Grizzly Bears], hand: [Forest]}
  B: {}
steps:
  - play: Forest
  - resolve: 1
  - expect: [{zone: stack, count: 0}]
---
title: An ability that an exiled card has gained works in exile
players:
  A: {battlefield: ["Cosima, God of the Voyage"], hand: [Forest], library: [5 Island], choices: [yes, no]}
  B: {library: [5 Island]}
steps:
  - at: turn 3 main1
  - play: Forest
  - resolve: all
  - expect: [{card: "Cosima, God of the Voyage", zone: battlefield}]
---
title: That much, in a payment, is as much as would have been dealt
players:
  A: {battlefield: ["Craig Boone, Novac Guard", Memnite, Elite Vanguard, Ornithopter], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant], choices: [yes]}
steps:
  - attack: [Memnite, Elite Vanguard, Ornithopter]
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Hill Giant, damage: 0}]
---
title: An "Adventure instant or sorcery spell" is not just any sorcery
players:
  A: {battlefield: [Lucky Clover, Mountain], hand: [Lava Spike]}
  B: {}
steps:
  - {cast: Lava Spike, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Tokens that are created for each spell cast are one event
players:
  A: {battlefield: [Murmuration, Peregrin Took, 2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - at: end
  - resolve: all
  - expect: [{card: Storm Crow, count: 2}, {card: Food Token, count: 1}]
---
title: What follows "at end of combat, then" waits until end of combat
players:
  A: {battlefield: [Conqueror's Galleon, Craw Wurm]}
  B: {}
steps:
  - activate: Conqueror's Galleon
  - resolve: all
  - attack: [Conqueror's Galleon]
  - at: end
  - expect: [{player: B, life: 18}, {card: Conqueror's Foothold}]
