title: "A merged permanent with a double-faced component can't be turned face down"
mana: enough
players: {A: {battlefield: [Thing in the Ice], hand: [Gemrazer, Ixidron]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [Thing in the Ice]}, {cast: Ixidron}, {resolve: all}, {expect: [{card: Gemrazer}]}]
---
title: "A double-faced component on top transforms, and the other's abilities stay"
mana: enough
players: {A: {battlefield: [Thraben Gargoyle], hand: [Gemrazer], choices: [under]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [Thraben Gargoyle]}, {activate: Thraben Gargoyle}, {resolve: all}, {expect: [{card: Stonewing Antagonizer, pt: 4/2, has: [reach, flying]}]}]
---
title: "A double-faced component underneath transforms too"
mana: enough
players: {A: {battlefield: [Thraben Gargoyle], hand: [Gemrazer], choices: [over]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [Thraben Gargoyle]}, {activate: Gemrazer}, {resolve: all}, {expect: [{card: Gemrazer, pt: 4/4, has: flying, lacks: defender}]}]
---
title: "A face-down permanent has the abilities of a card that merges under it, and can be turned up"
mana: enough
players: {A: {battlefield: [{card: Woolly Loxodon, faceDown: true, id: host}], hand: [Gemrazer], choices: [under]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [host]}, {resolve: all}, {expect: [{card: host, pt: 2/2, has: reach}]}, {activate: host}, {expect: [{card: Woolly Loxodon, pt: 6/7, has: reach}]}]
---
title: "A card under a token is exiled by an effect that replaces only cards' moves"
mana: enough
players: {A: {battlefield: [{card: Grizzly Bears, token: true}], hand: [Dreamtail Heron, Murder], choices: [under]}, B: {battlefield: [Leyline of the Void]}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: [Grizzly Bears]}, {cast: Murder, targets: [Grizzly Bears]}, {resolve: all}, {expect: [{card: Dreamtail Heron, zone: exile}]}]
---
title: "Without such an effect it goes to the graveyard"
mana: enough
players: {A: {battlefield: [{card: Grizzly Bears, token: true}], hand: [Dreamtail Heron, Murder], choices: [under]}, B: {}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: [Grizzly Bears]}, {cast: Murder, targets: [Grizzly Bears]}, {resolve: all}, {expect: [{card: Dreamtail Heron, zone: graveyard, count: 1}, {zone: battlefield, count: 0}]}]
