title: An Attraction is opened from its deck, and visited on a number that is lit
rolls: [2, 3]
players: {A: {mana: enough, hand: [Deadbeat Attendant], attractions: [{card: Concession Stand, lights: [3, 6]}, Information Booth]}}
steps:
  - cast: Deadbeat Attendant
  - {at: turn 3 end, expect: [{card: Concession Stand}, {card: Food, count: 0}]}
  - {at: turn 5 end, expect: [{card: Food, count: 1}, {card: Information Booth, count: 0}]}
---
title: Without an Attraction deck nothing is opened, and nothing triggers for it
players: {A: {mana: enough, hand: [The Most Dangerous Gamer]}}
steps:
  - cast: The Most Dangerous Gamer
  - resolve: all
  - expect: [{card: The Most Dangerous Gamer, pt: 2/2}, {cites: 701.51a}]
---
title: An Attraction that is destroyed goes to the command zone, but one can be exiled
rolls: [1]
players: {A: {battlefield: [Information Booth, Fortune Teller], choices: [no, no]}}
steps:
  - {effect: Destroy target artifact., targets: [Information Booth]}
  - {effect: Exile target artifact., targets: [Fortune Teller]}
  - expect: [{card: Information Booth, zone: command}, {card: Fortune Teller, zone: exile}]
---
title: Claiming the prize is part of the visit, and others can trigger on it
rolls: [6, 6]
players:
  A: {battlefield: [{card: Pick-a-Beeble, lights: [2, 6]}, The Most Dangerous Gamer], attractions: [Fortune Teller], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - resolve: all
  - expect: [{card: Treasure, count: 3}, {card: Pick-a-Beeble, zone: command}, {card: Fortune Teller}, {card: Hill Giant, zone: graveyard}, {card: The Most Dangerous Gamer, pt: 3/3}]
---
title: A visit is remembered for the turn, and a 6 rolled for anything else is no roll to visit
rolls: [4, 6, 6]
players: {A: {battlefield: [{card: Kiddie Coaster, lights: [4, 6]}, Soul Swindler], graveyard: ['"Lifetime" Pass Holder']}}
steps:
  - {effect: Roll a d6.}
  - resolve: all
  - expect: [{card: Soul Swindler, has: indestructible, pt: 6/3}, {card: '"Lifetime" Pass Holder', zone: graveyard}]
  - {effect: Roll to visit your Attractions.}
  - resolve: all
  - expect: [{card: '"Lifetime" Pass Holder'}]
  - {at: turn 2, expect: [{card: Soul Swindler, lacks: indestructible}]}
---
title: Flying from a visit ends at a roll of 1, and not at another roll
rolls: [6, 3, 1]
players: {A: {battlefield: [{card: Drop Tower, lights: [6]}, Hill Giant]}}
steps:
  - resolve: all
  - {effect: Roll a six-sided die.}
  - expect: [{card: Hill Giant, has: flying}]
  - {effect: Roll a six-sided die.}
  - expect: [{card: Hill Giant, lacks: flying}]
---
title: A creature stays phased out until a low roll to visit, and can't ride the same wheel again
rolls: [6, 2, 2, 6]
players: {A: {battlefield: [{card: Ferris Wheel, lights: [6]}]}, B: {battlefield: [Hill Giant]}}
steps:
  - resolve: all
  - {effect: Roll a six-sided die.}
  - {effect: Tap all creatures.}
  - {effect: Roll to visit your Attractions.}
  - expect: [{card: Hill Giant, tapped: false}, {cites: 702.26c}]
  - {effect: Roll to visit your Attractions.}
  - resolve: all
  - {effect: Tap all creatures.}
  - expect: [{card: Hill Giant, tapped: true}]
