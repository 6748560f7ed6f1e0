title: Morbid looks for a creature that died this turn, and not the turn before
players:
  A: {battlefield: [7 Mountain, Llanowar Elves], hand: [2 Brimstone Volley, Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Llanowar Elves]}
  - {cast: Brimstone Volley, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 15}]
  - {at: turn 2, cast: Brimstone Volley, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 12}]
---
title: Revolt asks who controlled the permanent that left
players:
  A: {battlefield: [Mountain, Swamp], hand: [Shock, Fatal Push]}
  B: {battlefield: [Llanowar Elves, Hill Giant]}
steps:
  - {cast: Shock, targets: [Llanowar Elves]}
  - {cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: A land that entered this turn counts for landfall on a spell
players:
  A: {battlefield: [Mountain], hand: [Mountain, Searing Blaze]}
  B: {battlefield: [Hill Giant]}
steps:
  - play: Mountain
  - {cast: Searing Blaze, targets: [B, Hill Giant]}
  - resolve: all
  - expect: [{player: B, life: 17}, {card: Hill Giant, zone: graveyard}]
---
title: Only a creature that entered this turn can be the target
players:
  A: {battlefield: [2 Forest, Hill Giant], hand: [Grizzly Bears]}
  B: {battlefield: [2 Swamp], hand: [Cradle to Grave]}
steps:
  - expect: [{cannot: {cast: Cradle to Grave}}]
  - cast: Grizzly Bears
  - cast: Cradle to Grave
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Only an opponent who discarded no nonland card loses life
players:
  A: {battlefield: [Swamp, Mountain], hand: ["Kroxa, Titan of Death's Hunger"]}
  B: {hand: [Forest]}
  C: {hand: [Shock]}
  D: {}
steps:
  - cast: Kroxa, Titan of Death's Hunger
  - resolve: all
  - expect: [{player: B, life: 17}, {player: C, life: 20}, {player: D, life: 17}]
---
title: An ability does not trigger again on what it put onto the battlefield
players:
  A: {battlefield: [Kodama of the East Tree], hand: [Forest, Island, Swamp]}
  B: {}
steps:
  - play: Forest
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: A spell that was cast in an earlier turn was cast this game
players:
  A: {battlefield: [7 Plains], hand: [2 Approach of the Second Sun]}
  B: {}
steps:
  - cast: Approach of the Second Sun
  - resolve: all
  - expect: [{player: A, life: 27, won: false}]
  - {at: turn 3, cast: Approach of the Second Sun}
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: "Mindstorm Crown looks at the hand as the turn began"
mana: enough
players:
  A: {battlefield: [Mindstorm Crown, Mindstorm Crown]}
  B: {}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 3}, {player: A, life: 20}]
---
title: "Mindstorm Crown counts a card since cast"
mana: enough
players:
  A: {battlefield: [Mindstorm Crown], hand: [Shock]}
  B: {}
steps:
  - at: turn 3 upkeep
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - resolve: all
  - expect: [{player: A, life: 19}]
