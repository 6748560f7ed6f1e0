title: An attacker that has died still takes mana off the cost
players:
  A: {battlefield: [Raging Goblin, Gray Ogre, Wind Drake, Mountain], hand: [Witchstalker Frenzy]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - expect: [{cannot: {cast: Witchstalker Frenzy}}]
  - attack: [Raging Goblin, Gray Ogre, Wind Drake]
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: [{can: {cast: Witchstalker Frenzy}}]
---
title: Excess counts a creature once, whoever controls it now, and not one that dealt no damage to a player
players:
  A: {battlefield: [Fencing Ace, Gray Ogre, Hill Giant, 2 Mountain], graveyard: [Indulge // Excess]}
  B: {battlefield: [4 Island, Wall of Stone], hand: [Ray of Command]}
steps:
  - attack: [Fencing Ace, Gray Ogre, Hill Giant]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
  - {at: main2, cast: Ray of Command, targets: [Gray Ogre]}
  - cast: Excess
  - resolve: all
  - expect: [{card: Treasure, count: 2}]
---
title: A creature that crewed and then died is counted
players:
  A: {battlefield: [Luxurious Locomotive, Gray Ogre]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {activate: Luxurious Locomotive}
  - {cast: Shock, targets: [Gray Ogre]}
  - attack: [Luxurious Locomotive]
  - resolve: all
  - expect: [{card: Treasure, count: 1}]
---
title: '"Creatures you control that attacked" are only those that are still yours'
cards:
  - {name: Roll Call, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life for each creature you control that attacked this turn.}
players:
  A: {battlefield: [Gray Ogre, Hill Giant], hand: [Roll Call]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - attack: [Gray Ogre, Hill Giant]
  - {cast: Shock, targets: [Gray Ogre]}
  - cast: Roll Call
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: A creature that entered this turn is counted after it has died, and one that was there before is not
cards:
  - {name: Head Count, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life for each creature that entered this turn.}
players:
  A: {battlefield: [Gray Ogre], hand: [Ornithopter, Shock, Head Count], mana: "{R}"}
  B: {}
steps:
  - cast: Ornithopter
  - {cast: Shock, targets: [Ornithopter]}
  - cast: Head Count
  - resolve: all
  - expect: [{player: A, life: 21}]
