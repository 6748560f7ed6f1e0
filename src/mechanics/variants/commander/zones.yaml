title: "Of a bounced merged permanent, only the commander underneath goes to the command zone"
mana: enough
format: commander
players: {A: {battlefield: [{card: Grizzly Bears, commander: true}], hand: [Gemrazer, Unsummon], choices: [over, yes]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [Grizzly Bears]}, {cast: Unsummon, targets: [Gemrazer]}, {resolve: all}, {expect: [{card: Gemrazer, zone: hand}, {card: Grizzly Bears, zone: command}]}]
---
title: "Likewise with the commander on top"
mana: enough
format: commander
players: {A: {battlefield: [{card: Grizzly Bears, commander: true}], hand: [Gemrazer, Unsummon], choices: [under, yes]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [Grizzly Bears]}, {cast: Unsummon, targets: [Grizzly Bears]}, {resolve: all}, {expect: [{card: Gemrazer, zone: hand}, {card: Grizzly Bears, zone: command}]}]
---
title: "A wish brings nothing into a Commander game"
mana: enough
format: commander
players: {A: {hand: [Burning Wish], sideboard: [Divination]}, B: {}}
steps: [{cast: Burning Wish}, {resolve: all}, {expect: [{card: Divination, zone: sideboard}, {cites: 903.11}]}]
---
title: "Nor can a card be cast from outside it"
mana: enough
format: commander
players: {A: {hand: [Wish], sideboard: [Divination]}, B: {}}
steps: [{cast: Wish}, {resolve: all}, {expect: [{cannot: {cast: Divination}}]}]
---
title: "In a duel it can"
mana: enough
players: {A: {hand: [Wish], sideboard: [Divination]}, B: {}}
steps: [{cast: Wish}, {resolve: all}, {expect: [{can: {cast: Divination}}]}]
