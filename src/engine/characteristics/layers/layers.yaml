title: Humility after Opalescence sets the base power last
players:
  A: {battlefield: [Opalescence, Humility, Glorious Anthem]}
  B: {battlefield: [Serra Angel]}
steps:
  - expect:
      - {card: Humility, pt: 1/1}
      - {card: Glorious Anthem, pt: 1/1}
      - {card: Serra Angel, pt: 1/1, lacks: flying}
      - {card: Opalescence, isNot: creature}
---
title: Opalescence after Humility sets the base power last
players:
  A: {battlefield: [Humility, Opalescence]}
  B: {}
steps:
  - expect: [{card: Humility, pt: 4/4}]
---
title: An older Urborg still depends on Blood Moon
players:
  A: {battlefield: ["Urborg, Tomb of Yawgmoth", Forest, Blood Moon]}
  B: {}
steps:
  - expect:
      - {card: Forest, isNot: Swamp, couldProduce: [G]}
      - {card: "Urborg, Tomb of Yawgmoth", is: [Mountain, legendary], couldProduce: [R]}
---
title: An older March of the Machines waits for what makes an artifact
players:
  A: {battlefield: [March of the Machines, Liquimetal Coating, Glorious Anthem]}
  B: {}
steps:
  - {activate: Liquimetal Coating, targets: [Glorious Anthem]}
  - resolve: all
  - expect:
      - {card: Glorious Anthem, is: [artifact, creature, enchantment], pt: 4/4}
      - {card: Liquimetal Coating, pt: 3/3}
---
title: Setting, boosting, counters and switching apply in that order, whatever their timestamps
players:
  A:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, 4 Island, Mountain]
    hand: [Twisted Image, Sure Strike, Turn to Frog]
  B: {}
steps:
  - {cast: Twisted Image, targets: [Grizzly Bears]}
  - {cast: Sure Strike, targets: [Grizzly Bears]}
  - {cast: Turn to Frog, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/5, is: [blue, Frog], isNot: [green, Bear], lacks: first strike}]
  - at: turn 2
  - expect: [{card: Grizzly Bears, pt: 3/3, is: [green, Bear]}]
---
title: An ability gained after Humility stays
players:
  A: {battlefield: [Humility, Grizzly Bears, Island], hand: [Jump]}
  B: {}
steps:
  - {cast: Jump, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/1, has: flying}]
---
title: A resolved effect keeps to the creatures that were there
players:
  A: {battlefield: [Grizzly Bears, 5 Forest], hand: [Overrun, Memnite]}
  B: {}
steps:
  - cast: Overrun
  - cast: Memnite
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5, has: trample}, {card: Memnite, pt: 1/1, lacks: trample}]
---
title: Conspiracy waits for what makes creatures, and reaches cards in other zones
players:
  A: {battlefield: [Conspiracy, Opalescence, Glorious Anthem], choices: [Goblin], graveyard: [Grizzly Bears]}
  B: {}
steps:
  - expect: [{card: Glorious Anthem, is: Goblin}, {card: Conspiracy, is: Goblin}, {card: Grizzly Bears, zone: graveyard, is: Goblin, isNot: Bear}]
---
title: A land has lost its text already as it enters under Blood Moon
players:
  A: {battlefield: [Blood Moon], hand: [Steam Vents]}
  B: {}
steps:
  - play: Steam Vents
  - expect: [{card: Steam Vents, tapped: false, couldProduce: [R]}, {player: A, life: 20}]
---
title: A type change still applies after its source has lost the ability
players:
  A: {battlefield: [Magus of the Moon, Humility, Steam Vents, Dryad Arbor]}
  B: {}
steps:
  - expect: [{card: Steam Vents, couldProduce: [R]}, {card: Dryad Arbor, is: [Dryad, Mountain, green], couldProduce: []}]
---
title: Control of an Aura is settled before what the Aura controls
players:
  A: {battlefield: [Grizzly Bears, {card: Steal Enchantment, attachedTo: Control Magic}]}
  B: {battlefield: [{card: Control Magic, attachedTo: Grizzly Bears}]}
steps:
  - expect: [{card: Grizzly Bears, player: A}]
