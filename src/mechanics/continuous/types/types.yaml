title: Mutavault is still a land, and of every creature type
players:
  A: {battlefield: [Mutavault, Island, Lord of Atlantis]}
  B: {}
steps:
  - expect: [{card: Mutavault, isNot: [creature, Merfolk]}]
  - {activate: Mutavault, ability: "{1}"}
  - resolve: all
  - expect: [{card: Mutavault, is: [land, creature, Merfolk, Goblin], pt: 3/3}]
---
title: A new card type takes the old one's subtypes and a basic land type takes the text
players:
  A: {battlefield: [Serra Angel, {card: Song of the Dryads, attachedTo: Serra Angel}]}
  B: {}
steps:
  - expect: [{card: Serra Angel, is: [land, Forest, colorless], isNot: [creature, Angel], lacks: flying, couldProduce: [G]}]
---
title: An artifact creature keeps its other card types unless the text says otherwise
players:
  A: {battlefield: [Nyxborn Colossus, {card: Darksteel Mutation, attachedTo: Nyxborn Colossus}]}
  B: {}
steps:
  - expect: [{card: Nyxborn Colossus, is: [artifact, Insect], isNot: [enchantment, Giant], pt: 0/1, has: indestructible}]
---
title: What is an enchantment as it returns does not enter as a creature
players:
  A: {battlefield: [Enduring Vitality, Soul Warden, Mountain], hand: [Lightning Bolt]}
  B: {}
steps:
  - {cast: Lightning Bolt, targets: [Enduring Vitality]}
  - resolve: all
  - expect: [{card: Enduring Vitality, is: enchantment, isNot: creature}, {player: A, life: 20}]
---
title: A shape that is chosen on entering is copiable
players:
  A: {battlefield: [4 Island, Cryptoplasm], hand: [Primal Clay], choices: [2/2 artifact creature with flying, Primal Clay]}
  B: {}
steps:
  - cast: Primal Clay
  - at: turn 3
  - expect: [{card: Primal Clay, pt: 2/2, has: flying, count: 2}]
---
title: What a creature is said to be waits for its delayed return
players:
  A: {battlefield: [Grave Betrayal, Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - at: turn 2
  - expect: [{card: Grizzly Bears, player: A, is: [Zombie, Bear, black, green], pt: 3/3}]
---
title: Duplicant takes the exiled card's size and types, and is a Shapeshifter
mana: enough
players:
  A: {hand: [Duplicant], choices: [Serra Angel]}
  B: {battlefield: [Serra Angel]}
steps:
  - cast: Duplicant
  - resolve: all
  - expect: [{card: Duplicant, pt: 4/4, is: [Angel, Shapeshifter], lacks: flying}]
