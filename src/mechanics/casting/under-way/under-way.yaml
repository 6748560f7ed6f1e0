title: A sacrifice counts while a spell with emerge is being cast
mana: enough
players:
  A: {hand: [Wretched Gryff], battlefield: [Foul Emissary]}
steps:
  - {cast: Wretched Gryff, using: emerge}
  - expect: [{triggered: Foul Emissary, count: 1}]
---
title: It does not count once that spell has been cast
mana: enough
players:
  A: {hand: [Wretched Gryff], battlefield: [Foul Emissary]}
steps:
  - {cast: Wretched Gryff, using: normal}
  - {effect: Sacrifice a creature., respond: true}
  - expect: [{triggered: Foul Emissary, count: 0}]
---
title: Each kick triggers, and a spell that is not kicked does not
mana: enough
players:
  A: {hand: [2 Everflowing Chalice], battlefield: [Saproling Infestation], choices: [yes, yes, no, no]}
steps:
  - {cast: Everflowing Chalice}
  - {cast: Everflowing Chalice}
  - resolve: all
  - expect: [{card: Saproling, count: 2}]
---
title: The card that was discarded for the kicker is counted
mana: enough
players:
  A: {hand: [Dralnu's Pet, Hill Giant], choices: [yes]}
steps:
  - {cast: Dralnu's Pet}
  - resolve: all
  - expect: [{card: Dralnu's Pet, pt: 6/6, has: flying}]
---
title: Only the buyback cost is reduced
players:
  A: {hand: [Capsize], battlefield: [3 Memory Crystal, 4 Island], choices: [yes]}
steps:
  - {cast: Capsize, targets: [Memory Crystal]}
  - resolve: all
  - expect: [{card: Capsize, zone: hand}, {card: Island, tapped: true, count: 3}]
