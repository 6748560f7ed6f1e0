title: A flickered creature is a new object, without its counters
players:
  A:
    battlefield: [Plains, {card: Grizzly Bears, tapped: true, counters: {+1/+1: 2}}]
    hand: [Cloudshift]
  B: {}
steps:
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2, tapped: false}]
---
title: What Banishing Light exiles returns as soon as it leaves
players:
  A: {battlefield: [3 Plains], hand: [Banishing Light], choices: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears, 2 Forest], hand: [Naturalize]}
steps:
  - cast: Banishing Light
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {cast: Naturalize, targets: [Banishing Light]}
  - resolve: 1
  - expect: [{card: Grizzly Bears, player: B}, {cites: "610.3"}]
---
title: Nothing is exiled if Banishing Light has left before its ability resolves
players:
  A: {battlefield: [3 Plains], hand: [Banishing Light], choices: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears, 2 Forest], hand: [Naturalize]}
steps:
  - cast: Banishing Light
  - resolve: 1
  - {cast: Naturalize, targets: [Banishing Light], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B}, {zone: exile, count: 0}, {cites: 610.3b}]
---
title: Oblivion Ring returns the card that its linked ability exiled
players:
  A: {battlefield: [3 Plains], hand: [Oblivion Ring], choices: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears, 2 Forest], hand: [Naturalize], exile: [Hill Giant]}
steps:
  - cast: Oblivion Ring
  - {cast: Naturalize, targets: [Oblivion Ring]}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B}, {card: Hill Giant, zone: exile}]
---
title: Living Death brings back only what it exiled, each card to its own side
players:
  A: {battlefield: [5 Swamp, Hill Giant], hand: [Living Death], graveyard: [Grizzly Bears]}
  B: {battlefield: [Memnite], graveyard: [Serra Angel]}
steps:
  - cast: Living Death
  - resolve: all
  - expect:
      - {card: Grizzly Bears, player: A}
      - {card: Serra Angel, player: B}
      - {card: Hill Giant, zone: graveyard}
      - {card: Memnite, zone: graveyard}
---
title: Brainstorm puts two cards back in the order chosen
players:
  A:
    battlefield: [2 Island]
    hand: [Brainstorm, Reach Through Mists]
    library: [Forest, Swamp, Plains, 5 Wastes]
    choices: [Forest, Swamp, Swamp, Forest]
  B: {}
steps:
  - cast: Brainstorm
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {card: Swamp, zone: library}]
---
title: Prized Amalgam works from the graveyard that it is to leave
players:
  A: {battlefield: [Swamp], hand: [Reanimate], graveyard: [Grizzly Bears, Prized Amalgam]}
  B: {}
steps:
  - {cast: Reanimate, targets: [Grizzly Bears]}
  - {at: end, resolve: all}
  - expect: [{card: Prized Amalgam, tapped: true}, {player: A, life: 18}]
---
title: A token shuffled into a library is not its top card
players:
  A: {battlefield: [3 Mountain], hand: [Chaos Warp]}
  B: {battlefield: [{card: Memnite, token: true}], library: [Forest]}
steps:
  - {cast: Chaos Warp, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Forest, player: B}]
---
title: What is still exiled at the end step goes to the graveyard, and is counted
players:
  A: {battlefield: [3 Mountain], hand: [Glimpse the Impossible]}
  B: {}
steps:
  - cast: Glimpse the Impossible
  - play: Wastes
  - {at: end, resolve: all}
  - expect: [{card: Eldrazi Spawn, count: 2}, {card: Wastes, count: 1}, {card: Wastes, zone: graveyard, count: 2}]
---
title: Turntimber Symbiosis adds counters only for a card with mana value 3 or less
mana: enough
players:
  A: {hand: [Turntimber Symbiosis], library: [Hill Giant, Grizzly Bears], choices: [Grizzly Bears, Hill Giant]}
  B: {hand: [Turntimber Symbiosis], library: [Forest, Hill Giant]}
steps:
  - {cast: Turntimber Symbiosis, by: A}
  - {at: turn 2, cast: Turntimber Symbiosis, by: B}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, player: B, pt: 3/3}]
---
title: Dragonhawk deals damage for the cards that were not played
mana: enough
players:
  A: {battlefield: [Serra Angel], hand: ["Dragonhawk, Fate's Tempest"], library: [Forest, Island, Swamp]}
steps:
  - {cast: "Dragonhawk, Fate's Tempest"}
  - {play: Forest}
  - at: end
  - resolve: all
  - expect: [{player: B, life: 18}]
