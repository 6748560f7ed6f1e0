title: "Quantum Riddler adds one card to a whole instruction, before each draw is doubled"
mana: enough
players:
  A: {battlefield: [Quantum Riddler, Thought Reflection]}
  B: {}
steps:
  - effect: "Draw two cards."
  - resolve: all
  - expect: [{zone: hand, count: 6}]
---
title: "Quantum Riddler does nothing for a hand of two"
mana: enough
players:
  A: {battlefield: [Quantum Riddler], hand: [2 Opt]}
  B: {}
steps:
  - effect: "Draw two cards."
  - resolve: all
  - expect: [{zone: hand, count: 4}]
---
title: "Celeborn counts only the cards that there were to look at"
mana: enough
players:
  A: {battlefield: [Celeborn the Wise], library: [2 Opt]}
  B: {}
steps:
  - effect: "Scry 3."
  - resolve: all
  - expect: [{card: Celeborn the Wise, pt: 5/5}]
---
title: "Wiretapping sees only the first card of a draw step"
mana: enough
players:
  A: {battlefield: [Wiretapping]}
  B: {}
steps:
  - effect: "Draw a card."
  - at: turn 3 main1
  - resolve: all
  - expect: [{triggered: Wiretapping, count: 1}]
---
title: "River Song's controller draws from the bottom"
mana: enough
players:
  A: {battlefield: [River Song], library: [Opt, Shock]}
  B: {library: [Forest, Island]}
steps:
  - effect: "Each player draws a card."
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {card: Forest, zone: hand}]
---
title: "Jandor's Ring needs the last card drawn to be in hand"
mana: enough
players:
  A: {battlefield: [Jandor's Ring], hand: [Forest], library: [Opt, Shock, Island]}
  B: {}
steps:
  - expect: [{cannot: {activate: Jandor's Ring}}]
  - effect: "Draw two cards."
  - activate: Jandor's Ring
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}]
---
title: "Starving Revenant counts the extra cards of Enhanced Surveillance"
mana: enough
players:
  A: {battlefield: [Enhanced Surveillance], hand: [Starving Revenant], library: [Opt, 9 Forest], choices: [Opt, done]}
  B: {}
steps:
  - cast: Starving Revenant
  - resolve: all
  - expect: [{zone: hand, count: 3}, {player: A, life: 11}]
---
title: "Mr. Foxglove draws, and so puts nothing onto the battlefield"
mana: enough
players:
  A: {battlefield: [Mr. Foxglove, Thought Reflection], hand: [Hill Giant]}
  B: {hand: [2 Opt]}
steps:
  - attack: [Mr. Foxglove]
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}]
---
title: "Shanna pays no more than the life gained"
mana: enough
players:
  A: {battlefield: ["Shanna, Purifying Blade"], choices: [yes, X=2]}
  B: {}
steps:
  - effect: "You gain 2 life."
  - expect: [{cannot: {answer: X=3, by: A}}]
  - at: turn 1 end
  - resolve: all
  - expect: [{zone: hand, count: 2}]
---
title: "Goliath Hatchery draws for total toxic value"
mana: enough
players:
  A: {battlefield: [Goliath Hatchery, Tyrranax Rex]}
  B: {counters: {poison: 3}}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: "Yidaro stays on the fourth cycling of a card of its name"
mana: enough
players:
  A: {hand: [{card: "Yidaro, Wandering Monster", count: 4}], library: [99 Wastes]}
  B: {}
steps:
  - {repeat: 4, steps: [{activate: "Yidaro, Wandering Monster"}, {resolve: all}]}
  - resolve: all
  - expect: [{card: "Yidaro, Wandering Monster", count: 1}]
---
title: "Ashiok exiles cards in place of paying life"
mana: enough
players:
  A: {battlefield: ["Ashiok, Wicked Manipulator", Greed]}
  B: {}
steps:
  - activate: Greed
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: exile, count: 2}]
---
title: "Firemind's Foresight finds one instant of each value"
mana: enough
players:
  A: {hand: [Firemind's Foresight], library: [2 Opt, Counterspell, Cancel]}
  B: {}
steps:
  - cast: Firemind's Foresight
  - resolve: all
  - expect: [{zone: hand, count: 3}, {card: Opt, zone: library}]
