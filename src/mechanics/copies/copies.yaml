title: A Clone copies what is printed, and has the enters abilities
players:
  A: {battlefield: [4 Island], hand: [Clone], choices: [Elvish Visionary]}
  B: {battlefield: [Glorious Anthem, {card: Elvish Visionary, counters: {+1/+1: 2}}]}
steps:
  - cast: Clone
  - resolve: all
  - expect: [{card: Elvish Visionary, player: A, pt: 1/1, is: green}, {zone: hand, player: A, count: 1}]
---
title: With nothing to copy a Clone is a 0/0
players:
  A: {battlefield: [4 Island], hand: [Clone]}
  B: {}
steps:
  - cast: Clone
  - resolve: all
  - expect: [{card: Clone, zone: graveyard}]
---
title: An exception that sets power drops the ability that defines it, and is copied in turn
players:
  A: {battlefield: [11 Island], hand: [Quicksilver Gargantuan, Clone], choices: [B's Tarmogoyf, A's Tarmogoyf]}
  B: {battlefield: [Tarmogoyf]}
steps:
  - cast: Quicksilver Gargantuan
  - cast: Clone
  - resolve: all
  - expect: [{card: Tarmogoyf, player: A, pt: 7/7, count: 2}]
---
title: Spark Double is not legendary and gets the counter that fits
players:
  A: {battlefield: [4 Island, "Isamaru, Hound of Konda"], hand: [Spark Double]}
  B: {}
steps:
  - cast: Spark Double
  - resolve: all
  - expect: [{card: "Isamaru, Hound of Konda", isNot: legendary, pt: 3/3, counters: {loyalty: 0}}]
---
title: Thespian's Stage keeps its ability, and stays tapped
players:
  A: {battlefield: [Thespian's Stage, 2 Island]}
  B: {battlefield: [Forest]}
steps:
  - {activate: Thespian's Stage, ability: "{2}", targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, player: A, tapped: true}]
  - at: turn 3
  - expect: [{can: {activate: A's Forest, ability: "{2}"}}]
---
title: What follows a copy's "when you do" knows the card that was copied
players:
  A: {battlefield: [2 Island, 2 Swamp], hand: [Superior Spider-Man]}
  B: {graveyard: [Serra Angel]}
steps:
  - cast: Superior Spider-Man
  - resolve: all
  - expect: [{card: Superior Spider-Man, has: flying, is: [Angel, Hero]}, {card: Serra Angel, zone: exile}]
---
title: A copy's own name in its extra ability means the copy
players:
  A: {battlefield: [8 Island, Grizzly Bears], hand: [Sakashima the Impostor]}
  B: {}
steps:
  - cast: Sakashima the Impostor
  - activate: Sakashima the Impostor
  - at: turn 2
  - expect: [{card: Sakashima the Impostor, zone: hand}, {card: Grizzly Bears}]
---
title: The halves of a creature are halves of what it last was
players:
  A: {battlefield: [3 Swamp, {card: Grizzly Bears, counters: {+1/+1: 3}}, Darksteel Myr], hand: [Saw in Half]}
  B: {battlefield: [3 Swamp], hand: [Saw in Half]}
steps:
  - {cast: A's Saw in Half, targets: [Grizzly Bears]}
  - {cast: B's Saw in Half, targets: [Darksteel Myr]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3, count: 2}, {card: Darksteel Myr, count: 1}]
---
title: A copy that is made as it enters ends with the turn
players:
  A: {battlefield: [3 Mountain, Elvish Visionary], hand: [Cursed Mirror]}
  B: {}
steps:
  - cast: Cursed Mirror
  - resolve: all
  - expect: [{card: Elvish Visionary, has: haste, count: 1}, {zone: hand, player: A, count: 1}]
  - at: turn 2
  - expect: [{card: Cursed Mirror, isNot: creature}]
---
title: A copy of an animated land is only a land
players:
  A: {battlefield: [Mutavault, 5 Island], hand: [Clone]}
  B: {}
steps:
  - {activate: Mutavault, ability: "{1}"}
  - cast: Clone
  - resolve: all
  - expect: [{card: Mutavault, isNot: creature, count: 1}, {card: Mutavault, count: 2}]
---
title: A copy's static abilities work, and its counters stay
players:
  A: {battlefield: [Lord of Atlantis, {card: Memnite, counters: {+1/+1: 1}}, Ornithopter, 4 Island], hand: [Mirrorweave]}
  B: {}
steps:
  - {cast: Mirrorweave, targets: [Lord of Atlantis]}
  - resolve: all
  - expect: [{card: Lord of Atlantis, pt: 4/4, count: 2}, {card: Lord of Atlantis, pt: 5/5}]
---
title: In a reflexive trigger, "this ability" is the whole printed ability
players:
  A:
    counters: {energy: 2}
    battlefield: [{card: Aurora Shifter, id: shifter}, Hill Giant, Craw Wurm]
    choices: [yes, Hill Giant, yes, Craw Wurm]
  B: {}
steps:
  - attack: shifter
  - at: main2
  - expect: [{card: Hill Giant, count: 2}, {player: A, counters: {energy: 3}}]
  - {at: turn 3, attack: shifter}
  - at: main2
  - expect: [{card: Craw Wurm, count: 2}, {player: A, counters: {energy: 7}}]
---
title: The counters of an earlier copy effect are lost, and those of the last are kept
players:
  A: {battlefield: [Glorious Anthem, {card: Spark Double, id: old}, Grizzly Bears], hand: [{card: Altered Ego, id: ego}], mana: "{G}{G}{G}{U}{U}{U}{U}", choices: [no, yes, old, yes, Grizzly Bears]}
  B: {}
steps:
  - {cast: ego, x: 3}
  - resolve: all
  - expect: [{card: ego, counters: {+1/+1: 1}}, {cites: 707.9e}]
---
title: The counters of a copy effect stay when a further one is declined
players:
  A: {battlefield: [Glorious Anthem, {card: Clone, id: old}], hand: [{card: Altered Ego, id: ego}], mana: "{G}{G}{G}{U}{U}{U}{U}", choices: [no, yes, old, no]}
  B: {}
steps:
  - {cast: ego, x: 3}
  - resolve: all
  - expect: [{card: ego, counters: {+1/+1: 3}}]
---
title: The ability that is linked to a copy effect triggers only if that effect is the last
players:
  A: {battlefield: [Hill Giant], graveyard: [Phantasmal Image], hand: [Superior Spider-Man], mana: "{U}{U}{B}{B}", choices: [yes, Phantasmal Image, yes, Hill Giant]}
  B: {}
steps:
  - cast: Superior Spider-Man
  - resolve: all
  - expect: [{card: Phantasmal Image, zone: graveyard}, {cites: 707.9g}]
---
title: A copy of a Clone that copied nothing has the same choice again, and is assumed to stop
players:
  A: {battlefield: [Glorious Anthem, {card: Clone, id: old}], hand: [{card: Clone, id: new}, {card: Clone, id: last}], mana: "{U}{U}{U}{U}{U}{U}{U}{U}", choices: [no, yes, old, yes, Serra Angel]}
  B: {battlefield: [Serra Angel]}
steps:
  - cast: new
  - resolve: all
  - cast: last
  - resolve: all
  - expect: [{card: new, pt: 5/5}, {card: last, pt: 1/1}]
---
title: Lands that have become copies still gain haste
mana: enough
players:
  A: {battlefield: [Desert, Forest, Hill Giant], hand: [March from Velis Vel], choices: [Desert]}
  B: {}
steps:
  - {cast: March from Velis Vel, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, has: haste, count: 1}, {card: Forest, lacks: haste}]
