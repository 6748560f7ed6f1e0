title: Jegantha's mana pays coloured symbols and no generic ones
players:
  A: {battlefield: ["Jegantha, the Wellspring"], hand: [Grizzly Bears, Watchwolf]}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}, {can: {cast: Watchwolf}}]
  - {activate: "Jegantha, the Wellspring"}
  - expect: [{cannot: {cast: Grizzly Bears}}]
  - {cast: Watchwolf}
  - expect: [{player: A, mana: "{U}{B}{R}"}]
---
title: Hogaak can't be paid for with mana
mana: enough
players:
  A: {battlefield: [7 Forest, Grizzly Bears], hand: ["Hogaak, Arisen Necropolis"], graveyard: [5 Island]}
steps:
  - expect: [{cannot: {cast: "Hogaak, Arisen Necropolis"}}]
---
title: Hogaak is paid for with convoke and delve
players:
  A: {battlefield: [7 Forest, 2 Grizzly Bears], hand: ["Hogaak, Arisen Necropolis"], graveyard: [5 Island]}
steps:
  - {cast: "Hogaak, Arisen Necropolis"}
  - resolve: all
  - expect: [{card: "Hogaak, Arisen Necropolis"}, {card: Forest, tapped: false, count: 7}]
---
title: Under Celestial Dawn, green mana pays only generic and colourless costs
players:
  A: {battlefield: [Celestial Dawn, 2 Llanowar Elves], hand: [Giant Growth, Sol Ring]}
  B: {battlefield: [Forest, Grizzly Bears], hand: [Titanic Growth, Llanowar Elves]}
steps:
  - expect: [{cannot: {cast: Giant Growth}}, {can: {cast: Sol Ring}}]
  - at: turn 2
  - expect: [{can: {cast: Llanowar Elves, by: B}}]
---
title: Rain of Riches gives cascade to the first spell that a Treasure pays for
players:
  A: {battlefield: [Rain of Riches, 2 Forest, 4 Treasure], hand: [3 Grizzly Bears], library: [3 Memnite]}
steps:
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Memnite, count: 0}]
  - {cast: Grizzly Bears}
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Memnite, count: 1}]
