title: Odd and even results are counted apart
rolls: [1, 4, 5]
players: {A: {mana: enough, hand: [Clown Car]}}
steps:
  - {cast: Clown Car, x: 3}
  - resolve: all
  - expect: [{zone: battlefield, is: Robot, count: 2}, {card: Clown Car, counters: {+1/+1: 1}}]
---
title: Equal results are one different result, but three dice
rolls: [2, 2, 6]
players: {A: {mana: enough, hand: [Circuits Act], battlefield: [Resolute Veggiesaur, The Space Family Goblinson, Netherese Puzzle-Ward]}}
steps:
  - cast: Circuits Act
  - resolve: all
  - expect: [{zone: battlefield, is: Robot, count: 2}, {card: Resolute Veggiesaur, pt: 4/4}, {card: The Space Family Goblinson, has: trample}, {zone: hand, player: A, count: 1}]
---
title: The table goes by the result after subtracting
rolls: [2]
players: {A: {mana: enough, battlefield: [The Deck of Many Things], hand: [2 Forest]}}
steps:
  - activate: The Deck of Many Things
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {card: Forest, zone: graveyard, count: 2}]
---
title: Rolling again uses the same table and the same target
rolls: [17, 20, 3]
players: {A: {battlefield: ["Delina, Wild Mage", Hill Giant], choices: [Hill Giant]}}
steps:
  - attack: ["Delina, Wild Mage"]
  - resolve: all
  - expect: [{card: Hill Giant, is: token, count: 3}]
---
title: A changed result is what triggers see, and the change is once a turn
rolls: [5, 5]
players: {A: {battlefield: [Night Shift of the Living Dead], choices: [yes, increase, yes]}}
steps:
  - {effect: Roll two six-sided dice.}
  - resolve: all
  - expect: [{zone: battlefield, is: Zombie, count: 1}, {player: A, life: 19}]
---
title: An ignored roll never happened, and the extra die is for the next roll only
rolls: [6, 2, 6]
players: {A: {mana: enough, battlefield: [Bamboozling Beeble], choices: ["6"]}, B: {battlefield: [Night Shift of the Living Dead]}}
steps:
  - {activate: Bamboozling Beeble, targets: [B]}
  - {effect: Roll a d6., by: B}
  - {effect: Roll a d6., by: B}
  - resolve: all
  - expect: [{zone: battlefield, is: Zombie, count: 1}]
---
title: Each creature has a coin of its own
flips: [heads, tails]
players: {A: {mana: enough, hand: ["Rakdos, the Showstopper"]}, B: {battlefield: [Hill Giant, Grizzly Bears]}}
steps:
  - cast: Rakdos, the Showstopper
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}, {card: "Rakdos, the Showstopper"}]
---
title: Two players flip until both have heads at once
flips: [tails, heads, tails, tails, heads, heads]
players: {A: {mana: enough, hand: [Mana Clash]}}
steps:
  - {cast: Mana Clash, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 19}]
---
title: A lost flip ends the flipping, and nothing is drawn
flips: [win, lose, win, win]
players: {A: {mana: enough, hand: [2 Squee's Revenge], choices: [X=3, X=2]}}
steps:
  - cast: Squee's Revenge
  - cast: Squee's Revenge
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: Only the ability for the flip's result triggers
flips: [lose]
players: {A: {mana: enough, castThisTurn: 1, battlefield: ["Breeches, the Blastmaker", Sol Ring], hand: [Divination], choices: [Sol Ring, B]}}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{player: B, life: 17}, {zone: hand, player: A, count: 2}]
