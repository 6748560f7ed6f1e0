title: "A player orders the timestamps of their permanents that enter together"
mana: enough
players: {A: {hand: [Replenish], graveyard: [Darkest Hour, Celestial Dawn], battlefield: [Grizzly Bears], choices: [Celestial Dawn, Darkest Hour]}, B: {}}
steps: [{cast: Replenish}, {resolve: all}, {expect: [{card: Grizzly Bears, is: black}, {cites: 613.7m}]}]
---
title: "The other order gives the other result"
mana: enough
players: {A: {hand: [Replenish], graveyard: [Darkest Hour, Celestial Dawn], battlefield: [Grizzly Bears], choices: [Darkest Hour, Celestial Dawn]}, B: {}}
steps: [{cast: Replenish}, {resolve: all}, {expect: [{card: Grizzly Bears, is: white}]}]
---
title: "The active player's permanent has the earlier timestamp"
mana: enough
players: {A: {graveyard: [Darkest Hour]}, B: {graveyard: [Celestial Dawn], battlefield: [Grizzly Bears, Vedalken Orrery], hand: [Open the Vaults]}}
steps: [{cast: Open the Vaults}, {resolve: all}, {expect: [{card: Grizzly Bears, is: white}]}]
