title: What do two Exotic Orchards make?
id: two-exotic-orchards
note: Nothing, since each only asks about the other. Once either player has a Forest, both make green.
players:
  A:
    battlefield: [Exotic Orchard]
    hand: [Forest]
  B:
    battlefield: [Exotic Orchard]
steps:
  - expect: [{card: Exotic Orchard, couldProduce: [], count: 2}]
  - play: Forest
  - activate: A's Exotic Orchard
  - expect: [{player: A, mana: "{G}"}]
---
title: Does Mana Reflection double the mana from Wild Growth?
id: reflection-and-wild-growth
note: No. Only the Forest is tapped for mana, so it makes two, and Wild Growth adds one.
players:
  A:
    battlefield: [Forest, {card: Wild Growth, attachedTo: Forest}, Mana Reflection]
  B: {}
steps:
  - activate: Forest
  - expect: [{player: A, mana: "{G}{G}{G}"}]
---
title: Can Llanowar Elves make mana on the turn that they arrive?
id: summoning-sickness
note: Only with haste. Summoning sickness stops every ability of a creature with the tap symbol in its cost, mana abilities too.
players:
  A:
    battlefield: [Forest, Lightning Greaves]
    hand: [Llanowar Elves]
  B: {}
steps:
  - cast: Llanowar Elves
  - resolve: 1
  - expect: [{cannot: {activate: Llanowar Elves}}]
  - {activate: Lightning Greaves, targets: [Llanowar Elves]}
  - resolve: 1
  - activate: Llanowar Elves
  - expect: [{player: A, mana: "{G}"}]
---
title: At 1 life under Manabarbs, can I cast Lightning Helix to survive?
id: manabarbs-and-helix
note: No. The lands trigger Manabarbs while the Helix is being cast, and those triggers go on the stack above it.
players:
  A:
    life: 1
    battlefield: [Mountain, Plains]
    hand: [Lightning Helix]
  B:
    life: 3
    battlefield: [Manabarbs]
steps:
  - {cast: Lightning Helix, targets: [B]}
  - resolve: all
  - expect: [{player: A, lost: true}, {player: B, life: 3}]
