title: A creature that can't have flying does not gain it later
players:
  A: {battlefield: [Serra Angel, Island], hand: [Jump]}
  B: {battlefield: [Archetype of Imagination]}
steps:
  - {cast: Jump, targets: [Serra Angel]}
  - resolve: all
  - expect: [{card: Serra Angel, lacks: flying, has: vigilance}, {card: Archetype of Imagination, has: flying}]
---
title: Necrotic Ooze has activated abilities, and no others
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [Prodigal Sorcerer, Serra Angel]}
  B: {}
steps:
  - {activate: Necrotic Ooze, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}, {card: Necrotic Ooze, lacks: flying}]
---
title: The same is true for each keyword apart
start: turn 1 main1
players:
  A: {battlefield: ["Odric, Lunarch Marshal", Serra Angel]}
  B: {}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: "Odric, Lunarch Marshal", has: [flying, vigilance], lacks: [first strike, trample]}]
---
title: Blood Sun leaves mana abilities
players:
  A: {battlefield: [Blood Sun, Mutavault, Island]}
  B: {}
steps:
  - expect: [{card: Mutavault, couldProduce: [C]}, {cannot: {activate: Mutavault, ability: "{1}"}}]
---
title: A card has flash only while its condition holds
start: turn 2 main1
players:
  A: {battlefield: [4 Forest], hand: [Colossal Rattlewurm]}
  B: {}
  C: {battlefield: [4 Forest, Desert], hand: [Colossal Rattlewurm]}
steps:
  - expect: [{cannot: {cast: A's Colossal Rattlewurm}}, {can: {cast: C's Colossal Rattlewurm}}]
---
title: One bonus applies instead of the other
players:
  A:
    battlefield:
      [Memnite, Elvish Warrior, {card: Relic Axe, attachedTo: Memnite}, {card: Relic Axe, attachedTo: Elvish Warrior}]
  B: {}
steps:
  - expect: [{card: Memnite, pt: 2/2}, {card: Elvish Warrior, pt: 4/4}]
---
title: Protection from colorless is one of the choices
players:
  A: {battlefield: [Giver of Runes, Memnite], choices: [colorless]}
  B: {}
steps:
  - {activate: Giver of Runes, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Memnite, has: protection from colorless, lacks: protection from white}]
---
title: Each creature has the keywords for its own colors
players:
  A: {battlefield: [Scion of Draco, Watchwolf]}
  B: {}
steps:
  - expect: [{card: Watchwolf, has: [vigilance, trample], lacks: hexproof}, {card: Scion of Draco, lacks: trample}]
---
title: Commander's Plate goes by its controller's commander, and does nothing without one
format: commander
players:
  A: {command: ["Isamaru, Hound of Konda"], battlefield: [Memnite, {card: Commander's Plate, attachedTo: Memnite}]}
  B: {battlefield: [Mountain, Plains, Ornithopter, {card: Commander's Plate, attachedTo: Ornithopter}], hand: [Shock, Swords to Plowshares]}
steps:
  - expect:
      - {cannot: {cast: Shock, targets: [Memnite]}}
      - {can: {cast: Swords to Plowshares, targets: [Memnite]}}
      - {can: {cast: Shock, targets: [Ornithopter]}}
---
title: Losing all other abilities spares the one that came with it
players:
  A: {battlefield: [Serra Angel, {card: Minimus Containment, attachedTo: Serra Angel}]}
  B: {}
steps:
  - expect: [{card: Serra Angel, is: Treasure, lacks: flying, couldProduce: [W, U, B, R, G]}]
---
title: A creature that returns as an Aura keeps its new abilities
players:
  A: {battlefield: [Bronzehide Lion, Memnite, Mountain], hand: [Lightning Bolt]}
  B: {}
steps:
  - {cast: Lightning Bolt, targets: [Bronzehide Lion]}
  - resolve: all
  - expect: [{card: Bronzehide Lion, attachedTo: Memnite, isNot: creature}]
---
title: A limit on a borrowed ability starts afresh with the next card that lends it
mana: enough
players:
  A: {battlefield: [Skill Borrower], library: [Basking Rootwalla, Basking Rootwalla, Forest]}
  B: {}
steps:
  - {activate: Skill Borrower}
  - resolve: all
  - expect: [{cannot: {activate: Skill Borrower}}]
  - {effect: Draw a card., by: A}
  - resolve: all
  - {activate: Skill Borrower}
  - resolve: all
  - expect: [{card: Skill Borrower, pt: 5/7}, {cannot: {activate: Skill Borrower}}]
---
title: Each of two cards of one name lends its own limited ability
mana: enough
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [Basking Rootwalla, Basking Rootwalla]}
  B: {}
steps:
  - {activate: Necrotic Ooze}
  - {activate: Necrotic Ooze}
  - resolve: all
  - expect: [{card: Necrotic Ooze, pt: 8/7}, {cannot: {activate: Necrotic Ooze}}]
---
title: Rayami gets the very protection that an exiled card has
mana: enough
players:
  A: {battlefield: ["Rayami, First of the Fallen"]}
  B: {battlefield: [White Knight]}
steps:
  - {effect: "Destroy target creature.", targets: [White Knight]}
  - expect: [{card: "Rayami, First of the Fallen", has: [protection from black, first strike], lacks: flying}]
---
title: Mairsil uses a borrowed ability once a turn
mana: enough
players:
  A: {battlefield: ["Mairsil, the Pretender"], exile: [{card: Shivan Dragon, counters: {cage: 1}}]}
  B: {}
steps:
  - activate: "Mairsil, the Pretender"
  - resolve: all
  - expect: [{card: "Mairsil, the Pretender", pt: 5/4}, {cannot: {activate: "Mairsil, the Pretender"}}]
---
title: Humans have only the two abilities that were chosen
mana: enough
players:
  A: {battlefield: [{card: "Greymond, Avacyn's Stalwart", chose: [vigilance, lifelink]}, Elite Vanguard]}
  B: {}
steps:
  - expect: [{card: Elite Vanguard, has: [vigilance, lifelink], lacks: first strike}]
---
title: Takeno counts points of bushido
mana: enough
players:
  A: {battlefield: ["Takeno, Samurai General", Numai Outcast, Hill Giant]}
  B: {}
steps:
  - expect: [{card: Numai Outcast, pt: 3/3}, {card: Hill Giant, pt: 3/3}]
---
title: Any mana pays for an ability that Drana and Linvala has borrowed
players:
  A: {battlefield: [Drana and Linvala, Plains]}
  B: {battlefield: [Shivan Dragon]}
steps:
  - activate: Drana and Linvala
  - resolve: all
  - expect: [{card: Drana and Linvala, pt: 4/4}]

---
title: A keyword that a creature can't have as a spell resolves is not gained later, but the rest applies
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Mighty Leap]}
  B: {battlefield: [Archetype of Imagination]}
steps:
  - {cast: Mighty Leap, targets: [Hill Giant]}
  - {effect: Destroy target creature., targets: [Archetype of Imagination]}
  - expect: [{card: Hill Giant, pt: 5/5, lacks: [flying]}]
