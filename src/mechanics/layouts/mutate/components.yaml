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
title: "A face-down permanent has the abilities of a card that merges under it only once it is turned up"
mana: enough
players: {A: {battlefield: [{card: Woolly Loxodon, faceDown: true, id: host}], hand: [Gemrazer], choices: [under]}, B: {}}
steps: [{cast: Gemrazer, using: mutate, targets: [host]}, {resolve: all}, {expect: [{card: host, pt: 2/2, lacks: reach}]}, {activate: host}, {expect: [{card: Woolly Loxodon, pt: 6/7, has: reach}]}]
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
---
title: "An effect on the mutating spell goes on to apply to the merged permanent"
mana: enough
players: {A: {battlefield: [Grizzly Bears], hand: [Dreamtail Heron, Deathlace]}, B: {}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: [Grizzly Bears]}, {cast: Deathlace, targets: [Dreamtail Heron], respond: true}, {resolve: all}, {expect: [{card: Dreamtail Heron, is: black}]}]
---
title: "A card that merges over a copy is on top of what was copied"
mana: enough
players: {A: {battlefield: [Serra Angel, {card: Grizzly Bears, id: host}], hand: [Gemrazer, Cytoshape], choices: [Serra Angel, over]}, B: {}}
steps: [{cast: Cytoshape, targets: [host]}, {cast: Gemrazer, using: mutate, targets: [host]}, {resolve: all}, {expect: [{card: Gemrazer, has: [flying, reach]}]}, {at: turn 2}, {expect: [{card: Gemrazer, has: reach, lacks: flying}]}]
---
title: "A card that merges under a copy gives it its abilities"
mana: enough
players: {A: {battlefield: [Hill Giant, {card: Grizzly Bears, id: host}], hand: [Dreamtail Heron, Cytoshape], choices: [Hill Giant, under]}, B: {}}
steps: [{cast: Cytoshape, targets: [host]}, {cast: Dreamtail Heron, using: mutate, targets: [host]}, {resolve: all}, {expect: [{card: host, pt: 3/3, has: flying}]}]
---
title: "Every card of a merged permanent returns when its exile ends"
mana: enough
players: {A: {battlefield: [Young Wolf], hand: [Dreamtail Heron]}, B: {hand: [Cast Out, Naturalize]}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: [Young Wolf]}, {cast: Cast Out}, {cast: Naturalize, targets: [Cast Out]}, {resolve: all}, {expect: [{card: Young Wolf}, {card: Dreamtail Heron}]}]
---
title: "A linked ability finds every card of it"
mana: enough
players: {A: {battlefield: [Young Wolf], hand: [Dreamtail Heron, Journey to Nowhere, Naturalize]}, B: {}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: [Young Wolf]}, {cast: Journey to Nowhere}, {cast: Naturalize, targets: [Journey to Nowhere]}, {resolve: all}, {expect: [{card: Young Wolf}, {card: Dreamtail Heron}]}]
---
title: "Each card is put into the graveyard, and one creature dies"
mana: enough
players: {A: {battlefield: [Blood Artist, The Gitrog Monster, Dryad Arbor], hand: [Dreamtail Heron, Murder]}, B: {}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: [Dryad Arbor]}, {cast: Murder, targets: [Dreamtail Heron]}, {resolve: all}, {expect: [{triggered: The Gitrog Monster, count: 1}, {triggered: Blood Artist, count: 1}]}]
---
title: "A card underneath sees its own arrival in the graveyard"
mana: enough
players: {A: {battlefield: ["Kozilek, Butcher of Truth"], hand: [Dreamtail Heron, Murder], graveyard: [Opt]}, B: {}}
steps: [{cast: Dreamtail Heron, using: mutate, targets: ["Kozilek, Butcher of Truth"]}, {cast: Murder, targets: [Dreamtail Heron]}, {resolve: all}, {expect: [{card: Opt, zone: library}, {triggered: "Kozilek, Butcher of Truth", count: 1}]}]
