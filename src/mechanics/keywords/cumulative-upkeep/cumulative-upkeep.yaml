title: Cumulative upkeep grows, and is paid whole or not at all
players: {A: {battlefield: [Arctic Nishoba, Forest], choices: ["yes", "yes"]}, B: {}}
steps:
  - {at: turn 3, expect: [{card: Arctic Nishoba, counters: {age: 1}}]}
  - {at: turn 5, expect: [{card: Arctic Nishoba, count: 0}, {card: Forest, tapped: false}, {player: A, life: 24}]}
---
title: What is sacrificed for a cumulative upkeep dies at once, so each sees the other die
start: turn 1 upkeep
players:
  A:
    battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, 2 Zulaport Cutthroat]
    choices: [yes, Zulaport Cutthroat, Zulaport Cutthroat]
  B: {}
steps:
  - resolve: all
  - expect: [{card: Phyrexian Soulgorger}, {player: B, life: 16}]
---
title: The life for a cumulative upkeep is paid as one amount
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Gallowbraid, counters: {age: 2}}, "Vilis, Broker of Blood"], choices: [yes]}
  B: {}
steps:
  - resolve: all
  - expect: [{player: A, life: 17}, {triggered: "Vilis, Broker of Blood", count: 1}]
---
title: Herald of Leshrac takes a different land for each age counter
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}], choices: [yes]}
  B: {battlefield: [2 Forest]}
steps:
  - resolve: all
  - expect: [{card: Forest, player: A, count: 2}]
---
title: Herald of Leshrac goes when there are too few lands to take
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}], choices: [yes]}
  B: {battlefield: [Forest]}
steps:
  - resolve: all
  - expect: [{card: Forest, player: B}, {card: Herald of Leshrac, zone: graveyard}]
