title: A creature type changes in the type line and the text, and not in the name
players: {A: {mana: enough, battlefield: [Goblin King, Llanowar Elves, Goblin Piker], hand: [Artificial Evolution], choices: [Goblin, Elf]}}
steps:
  - {cast: Artificial Evolution, targets: [Goblin King]}
  - resolve: all
  - expect: [{card: Goblin King, is: Elf, isNot: Goblin}, {card: Llanowar Elves, pt: 2/2}, {card: Goblin Piker, pt: 2/1}]
---
title: A land whose type is changed makes the other colour
players: {A: {mana: enough, battlefield: [Forest], hand: [Mind Bend], choices: [Forest, Island]}}
steps:
  - {cast: Mind Bend, targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, is: Island, couldProduce: [U]}]
---
title: Landwalk holds a land type, and the change may last only for the turn
players: {A: {mana: enough, battlefield: [Bog Wraith], hand: [Trait Doctoring], choices: [Swamp, Plains, no]}}
steps:
  - {cast: Trait Doctoring, targets: [Bog Wraith]}
  - resolve: all
  - expect: [{card: Bog Wraith, has: plainswalk, lacks: swampwalk}]
  - {at: turn 2, expect: [{card: Bog Wraith, has: swampwalk}]}
---
title: A spell whose colour word is changed may lose its target
players:
  A: {mana: enough, hand: [Doom Blade]}
  B: {mana: enough, battlefield: [Hill Giant], hand: [Sleight of Mind], choices: [black, red]}
steps:
  - {cast: Doom Blade, targets: [Hill Giant]}
  - {cast: Sleight of Mind, targets: [Doom Blade], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: A permanent keeps the change that its spell had, which leaves its own colour and name alone
players: {A: {mana: enough, hand: [White Knight, Sleight of Mind, Alter Reality], choices: [black, red, white, green]}}
steps:
  - cast: White Knight
  - {cast: Sleight of Mind, targets: [White Knight], respond: true}
  - {cast: Alter Reality, targets: [White Knight]}
  - resolve: all
  - expect: [{card: White Knight, is: white, has: protection from red, lacks: protection from black}]
---
title: A granted ability is no text, and a copy does not have the change
players:
  A: {mana: enough, battlefield: [White Knight], hand: [Mind Bend, Clone], choices: [black, red, White Knight]}
steps:
  - {effect: Target creature gains protection from black until end of turn., targets: [White Knight]}
  - {cast: Mind Bend, targets: [White Knight]}
  - cast: Clone
  - resolve: all
  - expect: [{card: White Knight, has: protection from black, count: 2}, {card: White Knight, has: protection from red, count: 1}]
---
title: A spell makes tokens of the new type
players: {A: {mana: enough, hand: [Raise the Alarm, Artificial Evolution], choices: [Soldier, Merfolk]}}
steps:
  - cast: Raise the Alarm
  - {cast: Artificial Evolution, targets: [Raise the Alarm], respond: true}
  - resolve: all
  - expect: [{zone: battlefield, is: Merfolk, count: 2}]
---
title: A type without a plural becomes a plural where it was one
players: {A: {mana: enough, battlefield: [Bloodghast, Llanowar Elves, Nekrataal], hand: [New Blood], choices: [Merfolk]}, B: {battlefield: [Lord of Atlantis]}}
steps:
  - {cast: New Blood, targets: [Lord of Atlantis]}
  - resolve: all
  - expect: [{card: Lord of Atlantis, player: A, is: Vampire}, {card: Bloodghast, pt: 3/2}]
---
title: Volrath's Shapeshifter has the top card's name, size and static ability
mana: enough
players:
  A: {battlefield: ["Volrath's Shapeshifter", Raging Goblin], graveyard: [Goblin King], hand: [Shock]}
  B: {}
steps:
  - expect: [{card: Goblin King, pt: 2/2, is: red}, {card: Raging Goblin, pt: 2/2}]
  - {activate: Goblin King}
  - resolve: all
  - expect: [{card: "Volrath's Shapeshifter", pt: 0/1}, {card: Raging Goblin, pt: 1/1}]
---
title: "Text boxes are exchanged for as long as the enchantment stays, even if one creature leaves"
mana: enough
players:
  A: {hand: [Exchange of Words], battlefield: [Grizzly Bears], choices: [Grizzly Bears, Nightmare]}
  B: {battlefield: [Nightmare, Swamp, Glorious Anthem]}
steps:
  - cast: Exchange of Words
  - resolve: all
  - expect: [{card: Nightmare, pt: 1/1, lacks: flying}, {card: Grizzly Bears, zone: graveyard}]
  - {effect: "Destroy target enchantment.", targets: [Exchange of Words]}
  - expect: [{card: Nightmare, pt: 2/2, has: flying}]
---
title: "An ability that was gained is no text, and stays"
mana: enough
players:
  A: {hand: [Exchange of Words], battlefield: [Grizzly Bears, {card: Flight, attachedTo: Grizzly Bears}], choices: [Grizzly Bears, Prodigal Sorcerer]}
  B: {battlefield: [Prodigal Sorcerer]}
steps:
  - cast: Exchange of Words
  - resolve: all
  - expect: [{card: Grizzly Bears, has: flying}, {card: Prodigal Sorcerer, lacks: flying}, {can: {activate: Grizzly Bears}}, {cannot: {activate: Prodigal Sorcerer}}]
