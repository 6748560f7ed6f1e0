title: A Treasure that is sacrificed for mana was tapped for mana too
players: {A: {battlefield: ["Kinnan, Bonder Prodigy", Mana Reflection, Treasure], hand: [Trained Armodon, Giant Spider]}, B: {}}
steps:
  - expect: [{cannot: {cast: Giant Spider}}]
  - cast: Trained Armodon
  - expect: [{card: Treasure, count: 0}, {player: A, mana: ""}]
---
title: Mana Reflection goes by who taps the permanent, not by who gets the mana
players: {A: {battlefield: [Mana Reflection, Victory Chimes], choices: [B]}, B: {}}
steps:
  - activate: Victory Chimes
  - expect: [{player: B, mana: "{C}{C}"}, {player: A, mana: ""}]
---
title: Doubled mana keeps its restriction
players: {A: {battlefield: [Mana Reflection, Ancient Ziggurat], hand: [Grizzly Bears, Shock]}, B: {}}
steps:
  - expect: [{can: {cast: Grizzly Bears}}, {cannot: {cast: Shock}}]
---
title: High Tide's delayed ability is a mana ability
players: {A: {battlefield: [2 Island], hand: [High Tide, Coral Merfolk]}, B: {}}
steps:
  - cast: High Tide
  - cast: Coral Merfolk
  - expect: [{zone: stack, count: 1}, {cites: 605.4a}]
---
title: A trigger that adds no mana waits until the spell has been cast
players: {A: {battlefield: [Manabarbs, 2 Forest], hand: [Grizzly Bears]}, B: {}}
steps:
  - cast: Grizzly Bears
  - expect: [{zone: stack, count: 3}, {player: A, life: 20}]
---
title: Payment picks the order of replacement effects that gives the colour
players: {A: {battlefield: [Ritual of Subdual, Contamination, Forest], hand: [Dark Ritual, Llanowar Elves]}, B: {}}
steps:
  - expect: [{cannot: {cast: Llanowar Elves}}]
  - cast: Dark Ritual
---
title: Caged Sun adds to a land's mana of the chosen colour only
players: {A: {battlefield: [Caged Sun, Forest, Mountain], choices: [green]}, B: {}}
steps:
  - activate: Forest
  - activate: Mountain
  - expect: [{player: A, mana: "{G}{G}{R}"}]
---
title: Utopia Sprawl and Dawn's Reflection give payment the colours that it needs
players:
  A:
    battlefield: [Forest, {card: Utopia Sprawl, attachedTo: Forest}, {card: Dawn's Reflection, attachedTo: Forest}]
    hand: [Woolly Thoctar]
    choices: [blue]
  B: {}
steps:
  - cast: Woolly Thoctar
  - expect: [{player: A, mana: "{U}"}]
---
title: Squandered Resources asks what the sacrificed land could produce
players: {A: {battlefield: [Squandered Resources, {card: Mountain, tapped: true}], hand: [Shock, Llanowar Elves]}, B: {}}
steps:
  - expect: [{cannot: {cast: Llanowar Elves}}]
  - {cast: Shock, targets: [B]}
  - expect: [{card: Mountain, count: 0}]
---
title: A ring of three permanents passes a colour round, and invents none
players:
  A: {battlefield: [Exotic Orchard, Reflecting Pool]}
  B: {battlefield: [Exotic Orchard, Reflecting Pool, Wastes, Island]}
steps:
  - expect: [{card: Reflecting Pool, player: A, couldProduce: [U]}, {card: Reflecting Pool, player: B, couldProduce: [U, C]}]
---
title: A land could produce what its triggered ability would add
players: {A: {battlefield: [Reflecting Pool, Crumbling Vestige]}, B: {}}
steps:
  - expect: [{card: Reflecting Pool, couldProduce: [W, U, B, R, G, C]}]
---
title: Mana Web taps only the lands that could produce a type in common
players: {A: {battlefield: [Forest, Savannah, Plains]}, B: {battlefield: [Mana Web]}}
steps:
  - activate: Forest
  - resolve: all
  - expect: [{card: Savannah, tapped: true}, {card: Plains, tapped: false}]
---
title: Incubation Druid with a counter makes three of one type
players: {A: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, {card: Forest, tapped: true}]}, B: {}}
steps:
  - {activate: Incubation Druid, ability: "{T}"}
  - expect: [{player: A, mana: "{G}{G}{G}"}]
---
title: Command Tower makes nothing without a commander
players: {A: {battlefield: [Command Tower]}, B: {battlefield: [Command Tower], command: ["Omnath, Locus of Mana"]}}
format: commander
steps:
  - expect: [{card: Command Tower, player: A, couldProduce: []}, {card: Command Tower, player: B, couldProduce: [G]}]
---
title: Cavern of Souls makes the spell that it pays for uncounterable
players:
  A: {battlefield: [Cavern of Souls], hand: [Llanowar Elves], choices: [Elf]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
steps:
  - cast: Llanowar Elves
  - {cast: Counterspell, targets: [Llanowar Elves], respond: true}
  - resolve: all
  - expect: [{card: Llanowar Elves, count: 1}]
---
title: Opal Palace's mana gives the commander a counter for each cast
format: commander
players: {A: {battlefield: [Opal Palace, 3 Forest], command: ["Omnath, Locus of Mana"]}, B: {}}
steps:
  - {activate: Opal Palace, ability: "{1}"}
  - cast: "Omnath, Locus of Mana"
  - resolve: all
  - expect: [{card: "Omnath, Locus of Mana", counters: {+1/+1: 1}}]
---
title: Only black mana pays for Crypt Rats
players: {A: {battlefield: [Crypt Rats, Swamp, Forest]}, B: {}}
steps:
  - expect: [{can: {activate: Crypt Rats, x: 1}}, {cannot: {activate: Crypt Rats, x: 2}}]
---
title: Break the Ice can target only a land that is snow or could produce colourless mana
players: {A: {battlefield: [2 Swamp], hand: [Break the Ice]}, B: {battlefield: [Forest, Karplusan Forest]}}
steps:
  - expect: [{cannot: {cast: Break the Ice, targets: [Forest]}}, {can: {cast: Break the Ice, targets: [Karplusan Forest]}}]
---
title: C.A.M.P. compares the creature with the mana that was produced
players: {A: {battlefield: [Taiga, {card: C.A.M.P., attachedTo: Taiga}, Grizzly Bears]}, B: {}}
steps:
  - {activate: Taiga, mana: "{R}"}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Junk, count: 0}]
  - {at: turn 3, activate: Taiga, mana: "{G}"}
  - resolve: all
  - expect: [{card: Junk, count: 1}]
