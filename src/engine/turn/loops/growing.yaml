title: A loop that makes a token each time is a draw
players:
  A: {battlefield: [Marauding Raptor, Polyraptor, Mountain], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Polyraptor]}
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: So is one whose triggers pile up
players:
  A: {battlefield: [2 Sporemound, Life and Limb], hand: [Forest]}
  B: {}
steps:
  - play: Forest
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: Life and power that grow with the tokens do not end it, in any order of the triggers
players:
  A: {battlefield: [Soul Warden, Sporemound, Life and Limb, Crusader of Odric], hand: [Forest]}
  B: {battlefield: [Essence Warden]}
steps:
  - play: Forest
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: A growing loop that deals damage ends in a win
players:
  A: {battlefield: [Sporemound, Life and Limb, Impact Tremors], hand: [Forest]}
  B: {life: 150}
steps:
  - play: Forest
  - resolve: all
  - expect: [{player: A, won: true}, {player: B, life: 0}]
---
title: A growing loop that draws cards ends with the library
cards:
  - {name: Prying Eyes, type_line: Enchantment, oracle_text: "Whenever a creature enters, draw a card."}
players:
  A: {battlefield: [Sporemound, Life and Limb], hand: [Forest]}
  B: {battlefield: [Prying Eyes], library: [120 Island]}
steps:
  - play: Forest
  - resolve: all
  - expect: [{player: B, lost: true}]
---
title: A growing loop stops when its "if" is no longer true
cards:
  - name: Modest Hive
    type_line: Enchantment
    oracle_text: Whenever a creature you control enters, if you control 149 or fewer creatures, create a 1/1 green Insect creature token.
players:
  A: {battlefield: [Modest Hive], hand: [Ornithopter]}
  B: {}
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Insect, count: 149}]
---
title: A growing loop does not skip an exact number
cards:
  - {name: Full House, type_line: Enchantment, oracle_text: "When you control exactly 150 creatures, you win the game."}
players:
  A: {battlefield: [Sporemound, Life and Limb, Full House], hand: [Forest]}
  B: {}
steps:
  - play: Forest
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: A growing loop ends when the power that it adds is enough
cards:
  - {name: Apex, type_line: Enchantment, oracle_text: "Whenever a creature enters, if you control a creature with power 300 or greater, you win the game."}
players:
  A: {battlefield: [Marauding Raptor, Apex, Polyraptor, Mountain], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Polyraptor]}
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: A loop ends when damage overtakes a toughness that grows more slowly
cards:
  - name: Frayed Queen
    type_line: Creature — Insect
    power: "0"
    toughness: "120"
    oracle_text: Whenever this creature is dealt damage, put a +1/+1 counter on it. It deals 2 damage to itself.
players:
  A: {battlefield: [Frayed Queen, Mountain], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Frayed Queen]}
  - resolve: all
  - expect: [{card: Frayed Queen, zone: graveyard}]
---
title: A loss that grows with the tokens overtakes a steady gain
cards:
  - name: Hungry Hive
    type_line: Enchantment
    oracle_text: Whenever a creature you control enters, you gain 100 life. You lose 1 life for each creature you control. Create a 1/1 green Insect creature token.
players:
  A: {battlefield: [Hungry Hive], hand: [Ornithopter]}
  B: {}
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: [{player: A, lost: true}]
---
title: A long cascade that uses something up is no loop
cards:
  - name: Relay
    type_line: Enchantment
    oracle_text: Whenever a creature you control enters, sacrifice a land. If you do, create a 1/1 green Insect creature token.
players:
  A: {battlefield: [Relay, 150 Forest], hand: [Ornithopter]}
  B: {}
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Insect, count: 150}]
