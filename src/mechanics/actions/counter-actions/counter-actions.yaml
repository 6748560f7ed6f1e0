title: Proliferate adds one of each kind to what is chosen
players:
  A: {battlefield: [3 Island, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}], hand: [Steady Progress], counters: {poison: 1}, choices: [Grizzly Bears, B]}
  B: {counters: {poison: 1}}
steps:
  - cast: Steady Progress
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 2}}, {player: B, counters: {poison: 2}}, {player: A, counters: {poison: 1}}]
---
title: Monstrosity works once, and its trigger knows X
players: {A: {battlefield: [Hydra Broodmaster, 10 Forest]}, B: {}}
steps:
  - {activate: Hydra Broodmaster, x: 2}
  - {activate: Hydra Broodmaster, x: 2}
  - resolve: all
  - expect: [{card: Hydra Broodmaster, pt: 9/9}, {card: Hydra, pt: 2/2, count: 2}]
---
title: Adapt does nothing for a creature with a counter
players: {A: {battlefield: [Aeromunculus, 8 Tropical Island]}, B: {}}
steps:
  - activate: Aeromunculus
  - activate: Aeromunculus
  - resolve: all
  - expect: [{card: Aeromunculus, pt: 3/4}]
---
title: Bolster goes to the least toughness
players: {A: {battlefield: [3 Plains, Grizzly Bears, Bronze Sable], hand: [Honor's Reward]}, B: {}}
steps:
  - cast: Honor's Reward
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 4/3}, {card: Grizzly Bears, pt: 2/2}]
---
title: Support targets other creatures
players: {A: {battlefield: [4 Forest, Grizzly Bears], hand: [Saddleback Lagac], choices: [Grizzly Bears]}, B: {}}
steps:
  - cast: Saddleback Lagac
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Saddleback Lagac, pt: 3/1}]
---
title: Enduring makes a Spirit if the counters are declined
players: {A: {battlefield: [2 Plains], hand: [Fortress Kin-Guard], choices: ["no"]}, B: {}}
steps:
  - cast: Fortress Kin-Guard
  - resolve: all
  - expect: [{card: Spirit, pt: 1/1, is: white}]
---
title: Time travel adds or removes a time counter
players:
  A: {battlefield: [{card: Calciderm, counters: {time: 2}}, 2 Island], hand: ["Wibbly-wobbly, Timey-wimey"], choices: [Calciderm, add]}
  B: {}
steps:
  - cast: "Wibbly-wobbly, Timey-wimey"
  - resolve: all
  - expect: [{card: Calciderm, counters: {time: 3}}]
---
title: Blight as a cost needs a creature
cards:
  - {name: Bitter Well, type_line: Artifact, oracle_text: "Blight 1: Draw a card."}
players: {A: {battlefield: [Bitter Well, Bronze Sable]}, B: {}}
steps:
  - activate: Bitter Well
  - resolve: all
  - expect: [{card: Bronze Sable, count: 0}, {cannot: {activate: Bitter Well}}]
---
title: Tekuthal makes one proliferation two
players:
  A:
    battlefield: ["Tekuthal, Inquiry Dominus", 3 Island]
    hand: [Steady Progress]
    choices: [B, B]
  B: {counters: {poison: 1}}
steps:
  - cast: Steady Progress
  - resolve: all
  - expect: [{player: B, counters: {poison: 3}}]
---
title: A player blights a creature of their own
players: {A: {battlefield: [3 Swamp], hand: [Chaos Spewer]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Chaos Spewer
  - resolve: all
  - expect: [{card: Chaos Spewer, counters: {-1/-1: 2}}, {card: Grizzly Bears, pt: 2/2}]
