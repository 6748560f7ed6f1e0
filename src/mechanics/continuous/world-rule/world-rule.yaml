title: "Two worlds that enter together are both put into the graveyard"
mana: enough
players: {A: {hand: [Replenish], graveyard: [Concordant Crossroads, Nether Void]}, B: {}}
steps: [{cast: Replenish}, {resolve: all}, {expect: [{zone: battlefield, count: 0}, {cites: 704.5k}]}]
---
title: "The permanent that became a world last stays, however old it is"
mana: enough
players: {A: {battlefield: [Mirage Mirror, Concordant Crossroads]}, B: {}}
steps: [{activate: Mirage Mirror, targets: [Concordant Crossroads]}, {at: turn 2 main1}, {expect: [{card: Mirage Mirror}, {card: Concordant Crossroads, zone: graveyard}]}]
---
title: "A new world replaces an opponent's"
mana: enough
players: {A: {hand: [The Abyss]}, B: {battlefield: [Concordant Crossroads]}}
steps: [{cast: The Abyss}, {resolve: all}, {expect: [{card: The Abyss}, {card: Concordant Crossroads, zone: graveyard}]}]
---
title: "Of two worlds in a set-up, the later stays"
mana: enough
players: {A: {battlefield: [Concordant Crossroads, The Abyss]}, B: {}}
steps: [{expect: [{card: The Abyss}, {card: Concordant Crossroads, zone: graveyard}]}]
