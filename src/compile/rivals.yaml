title: Kraven sees only the largest of the creatures that die together
mana: enough
players:
  A: {battlefield: [Kraven the Hunter], hand: [Pyroclasm]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  C: {battlefield: [Hill Giant, Savannah Lions]}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{triggered: Kraven the Hunter, count: 1}]
---
title: Geralf's Zombie does not count itself
mana: enough
players:
  A: {battlefield: ["Geralf, the Fleshwright"], hand: [Walking Corpse, Ornithopter]}
steps:
  - cast: Walking Corpse
  - resolve: all
  - expect: [{card: Walking Corpse, pt: 2/2}]
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Zombie Rogue, pt: 3/3}]
---
title: Jurin counts the creatures of the player whom each is attacking
mana: enough
players:
  A: {battlefield: ["Jurin, Leading the Charge", Grizzly Bears]}
  B: {battlefield: [2 Ornithopter]}
  C: {battlefield: [Memnite]}
steps:
  - attack: [{card: "Jurin, Leading the Charge", defender: B}, {card: Grizzly Bears, defender: C}]
  - resolve: all
  - expect: [{card: "Jurin, Leading the Charge", pt: 6/6}, {card: Grizzly Bears, pt: 3/2}]
---
title: Éowyn goes by the colours that the exiled creature last had
mana: enough
players:
  A: {hand: ["Éowyn, Fearless Knight"]}
  B: {battlefield: [{card: Clone, chose: [Craw Wurm]}, {card: Craw Wurm, gone: true}]}
steps:
  - cast: Éowyn, Fearless Knight
  - resolve: all
  - expect: [{card: "Éowyn, Fearless Knight", has: protection from green, lacks: protection from blue}]
---
title: Hazel copies a Squirrel twice
mana: enough
players:
  A: {battlefield: [Hazel of the Rootbloom, {card: Squirrel Mob, token: true}]}
steps:
  - at: end
  - resolve: all
  - expect: [{card: Squirrel Mob, count: 3}]
---
title: Contraband Livestock's Boar goes to the exiled creature's controller
mana: enough
rolls: [15]
players:
  A: {hand: [Contraband Livestock]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Contraband Livestock, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Boar, player: B}]
---
title: Gift of Doom goes on a creature as it is turned face up
mana: enough
players:
  A: {battlefield: [{card: Gift of Doom, faceDown: true, id: gift}, Grizzly Bears, Hill Giant], choices: [Grizzly Bears, Hill Giant]}
steps:
  - {activate: gift, ability: turn face up}
  - expect: [{card: Hill Giant, has: deathtouch}]
---
title: Maddening Hex moves to the other opponent
mana: enough
rolls: [4]
players:
  A: {battlefield: [{card: Maddening Hex, attachedTo: B}]}
  B: {hand: [Shock]}
  C: {}
steps:
  - {cast: Shock, by: B, targets: [A]}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Maddening Hex, attachedTo: C}]
---
title: Dance of Many and its token leave together
mana: enough
players:
  A: {hand: [Dance of Many], battlefield: [Hill Giant, Treasure]}
steps:
  - cast: Dance of Many
  - {effect: Destroy target artifact., targets: [Treasure]}
  - resolve: all
  - expect: [{card: Dance of Many}]
  - {effect: Destroy target token.}
  - resolve: all
  - expect: [{card: Dance of Many, zone: graveyard}, {card: Hill Giant, count: 1}]
---
title: Dance of Many takes its token with it
mana: enough
players:
  A: {hand: [Dance of Many], battlefield: [Hill Giant, Treasure]}
steps:
  - cast: Dance of Many
  - {effect: Destroy target enchantment.}
  - resolve: all
  - expect: [{card: Treasure}, {card: Hill Giant, count: 1}]
