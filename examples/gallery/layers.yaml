title: What do Humility and Opalescence make of each other?
id: humility-and-opalescence
note: The later one sets the size. Here Opalescence came last, so Humility is a 4/4 with no abilities, whose effect goes on applying. Click it to see the layers.
players:
  A:
    battlefield: [Humility, Opalescence]
  B:
    battlefield: [Serra Angel]
steps:
  - expect: [{card: Humility, pt: 4/4}, {card: Serra Angel, pt: 1/1, lacks: flying}]
---
title: Does Urborg work under Blood Moon?
id: blood-moon-and-urborg
note: No, whichever came first. Urborg's effect depends on Blood Moon's, which takes away the ability that makes it. Click the Forest to see why it is no Swamp.
players:
  A:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest]
  B:
    battlefield: [Blood Moon]
steps:
  - expect: [{card: Forest, isNot: Swamp}, {card: "Urborg, Tomb of Yawgmoth", is: Mountain, isNot: Swamp}]
---
title: Does Clone copy counters and Giant Growth?
id: what-clone-copies
note: No. It copies what is printed, so a Clone of a 7/7 Grizzly Bears is a 2/2.
players:
  A:
    battlefield: [Forest, 4 Island, {card: Grizzly Bears, counters: {+1/+1: 2}}]
    hand: [Giant Growth, Clone]
    choices: [Grizzly Bears]
  B: {}
steps:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: 1
  - cast: Clone
  - resolve: 1
  - expect: [{card: Grizzly Bears, pt: 7/7, count: 1}, {card: Grizzly Bears, pt: 2/2, count: 1}]
---
title: Can Disenchant kill a creature that survived a Shock?
id: damage-stays-marked
note: Yes. Damage stays marked until the turn ends, and it becomes lethal when Glorious Anthem goes.
players:
  A:
    battlefield: [Mountain, 2 Plains]
    hand: [Shock, Disenchant]
  B:
    battlefield: [Glorious Anthem, Grizzly Bears]
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: 1
  - {cast: Disenchant, targets: [Glorious Anthem]}
  - resolve: 1
  - expect: [{card: Grizzly Bears, zone: graveyard}, {cites: 704.5g}]
