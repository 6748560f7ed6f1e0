title: Flesh Duplicate gets vanishing 3 from a creature that has none
mana: enough
players:
  A: {hand: [Flesh Duplicate], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Flesh Duplicate
  - resolve: all
  - expect: [{card: Hill Giant, player: A, counters: {time: 3}}]
---
title: Flesh Duplicate gets no second vanishing
mana: enough
players:
  A: {hand: [Flesh Duplicate], choices: [Keldon Marauders]}
  B: {battlefield: [Keldon Marauders]}
steps:
  - cast: Flesh Duplicate
  - resolve: all
  - expect: [{card: Keldon Marauders, player: A, counters: {time: 2}}]
---
title: Only an embalmed Vizier is a white Zombie
mana: enough
players:
  A: {hand: [Vizier of Many Faces], graveyard: [{card: Vizier of Many Faces, id: dead}]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Vizier of Many Faces
  - activate: dead
  - resolve: all
  - expect: [{card: Hill Giant, player: A, is: [white, Zombie, token], count: 1}, {card: Hill Giant, player: A, is: red, count: 1}]
---
title: Undercover Operative gets a shield only for its controller's creature
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [2 Undercover Operative], choices: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Undercover Operative
  - cast: Undercover Operative
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {shield: 1}}, {card: Hill Giant, counters: {shield: 0}, count: 2}]
---
title: Mystic Reflection covers all that enter together, and nothing later
mana: enough
players:
  A: {hand: [Mystic Reflection, Raise the Alarm, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Mystic Reflection, targets: [Hill Giant]}
  - cast: Raise the Alarm
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Hill Giant, player: A, count: 2}, {card: Grizzly Bears}]
---
title: The Mimeoplasm copies one card and takes the other's power
mana: enough
players:
  A: {hand: [The Mimeoplasm], graveyard: [Serra Angel], choices: [Serra Angel, Hill Giant, Serra Angel]}
  B: {graveyard: [Hill Giant]}
steps:
  - cast: The Mimeoplasm
  - resolve: all
  - expect: [{card: Serra Angel, pt: 7/7}]
---
title: With one creature card The Mimeoplasm exiles nothing
mana: enough
players:
  A: {hand: [The Mimeoplasm], graveyard: [Serra Angel]}
  B: {}
steps:
  - cast: The Mimeoplasm
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 2}]
---
title: Metamorphic Alteration keeps the values that it began with
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Metamorphic Alteration], choices: [Serra Angel]}
  B: {battlefield: [{card: Serra Angel, id: angel}, Hill Giant]}
steps:
  - {cast: Metamorphic Alteration, targets: [Grizzly Bears]}
  - {effect: "Target creature becomes a copy of another target creature.", targets: [angel, Hill Giant]}
  - expect: [{card: Serra Angel, player: A}]
  - {effect: "Destroy all enchantments."}
  - expect: [{card: Grizzly Bears}]
---
title: Vesuvan Doppelganger stays blue
mana: enough
players:
  A: {hand: [Vesuvan Doppelganger]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Vesuvan Doppelganger
  - resolve: all
  - expect: [{card: Hill Giant, player: A, is: blue, isNot: red}]
---
title: Vesuvan Shapeshifter is a copy from being turned up until it is turned down
mana: enough
players:
  A: {battlefield: [{card: Vesuvan Shapeshifter, faceDown: true, id: it}], choices: [yes, Serra Angel, yes, no]}
  B: {battlefield: [Serra Angel]}
steps:
  - {activate: it, ability: turn face up}
  - expect: [{card: Serra Angel, player: A}]
  - at: turn 3 main1
  - expect: [{card: face-down, pt: 2/2}]
  - {activate: it, ability: turn face up}
  - resolve: all
  - expect: [{card: Vesuvan Shapeshifter, zone: graveyard}]
