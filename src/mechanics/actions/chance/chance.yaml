title: A flip is won or lost
flips: [lose, win]
players: {A: {battlefield: [2 Bottle of Suleiman, 2 Wastes]}, B: {}}
steps:
  - activate: Bottle of Suleiman
  - resolve: all
  - expect: [{player: A, life: 15}, {card: Djinn, count: 0}]
  - activate: Bottle of Suleiman
  - resolve: all
  - expect: [{player: A, life: 15}, {card: Djinn, count: 1}]
---
title: A results table follows the one row that the roll falls in
rolls: [20]
players: {A: {battlefield: [4 Island], hand: [Contact Other Plane]}, B: {}}
steps:
  - cast: Contact Other Plane
  - resolve: all
  - expect: [{player: A, zone: hand, count: 3}, {cites: "706.2"}]
---
title: Krark's Thumb flips two coins and keeps one, and does nothing for dice
flips: [lose, win]
rolls: [1, 20]
players:
  A: {battlefield: [Krark's Thumb, Bottle of Suleiman, Chance Encounter, 5 Island], hand: [Contact Other Plane]}
  B: {}
steps:
  - activate: Bottle of Suleiman
  - cast: Contact Other Plane
  - resolve: all
  - expect:
      - {card: Djinn, count: 1}
      - {card: Chance Encounter, counters: {luck: 1}}
      - {player: A, zone: hand, count: 2}
---
title: An ignored roll never happened, and what sees a roll sees the one that is kept
rolls: [2, 20]
players:
  A: {battlefield: [Pixie Guide, Brazen Dwarf, 4 Island], graveyard: [Critical Hit], hand: [Contact Other Plane]}
  B: {}
steps:
  - cast: Contact Other Plane
  - resolve: all
  - expect: [{player: B, life: 19}, {card: Critical Hit, zone: hand}, {player: A, zone: hand, count: 4}, {cites: "706.6"}]
---
title: A modifier changes the result, and not the natural result
rolls: [18]
players:
  A: {battlefield: [5 Island], graveyard: [Critical Hit], hand: [Diviner's Portent, 2 Wastes]}
  B: {}
steps:
  - {cast: Diviner's Portent, x: 2}
  - resolve: all
  - expect: [{card: Critical Hit, zone: graveyard}, {player: A, zone: hand, count: 4}]
---
title: Of two dice one result is chosen, and the other is used too
rolls: [1, 3]
players: {A: {battlefield: [7 Mountain], hand: [Reckless Endeavor], choices: ["1"]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Reckless Endeavor
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 1}, {card: Treasure, count: 3}]
---
title: The coin decides what a creature enters as
flips: [tails]
players: {A: {mana: enough, hand: [Molten Sentry]}}
steps:
  - cast: Molten Sentry
  - resolve: all
  - expect: [{card: Molten Sentry, pt: 2/5}]
---
title: Each opponent has their own flip
flips: [win, lose]
players: {A: {mana: enough, hand: [Mutalith Vortex Beast]}, B: {}, C: {}}
steps:
  - cast: Mutalith Vortex Beast
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}, {player: B, life: 20}, {player: C, life: 17}]
---
title: Only the toughness of your own sacrifice is added to the roll
rolls: [12]
players:
  A: {mana: enough, hand: [Danse Macabre], battlefield: [Grizzly Bears], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Danse Macabre
  - resolve: all
  - expect: [{card: Hill Giant, player: A, zone: battlefield}, {card: Grizzly Bears, zone: graveyard}]
---
title: Doubles give double strike as well as the indicated ability
rolls: [5, 5]
players: {A: {battlefield: [Celebr-8000]}}
steps:
  - {at: begin-combat, resolve: all}
  - expect: [{card: Celebr-8000, pt: 3/3, has: [flying, double strike], lacks: menace}]
---
title: Only mana from Treasures adds dice, and a 6 adds a Treasure to the Robot
rolls: [6, 4, 1, 5]
players: {A: {battlefield: ["Mr. House, President and CEO", 2 Treasure, 2 Plains]}}
steps:
  - activate: Mr. House, President and CEO
  - resolve: all
  - expect: [{card: Robot, count: 2}, {card: Treasure, count: 1}]
---
title: Comet's 6 adds loyalty and allows two more activations, and no third
rolls: [6, 1, 2]
players:
  A: {battlefield: ["Comet, Stellar Pup"]}
steps:
  - activate: "Comet, Stellar Pup"
  - resolve: all
  - activate: "Comet, Stellar Pup"
  - resolve: all
  - activate: "Comet, Stellar Pup"
  - resolve: all
  - expect:
      - {card: "Comet, Stellar Pup", counters: {loyalty: 10}}
      - {card: Squirrel Token, count: 4}
      - {cannot: {activate: "Comet, Stellar Pup"}}
