title: The latest control effect wins, and the earlier one shows again when it ends
players:
  A: {battlefield: [3 Mountain, {card: Grizzly Bears}], hand: [Act of Treason]}
  B: {battlefield: [{card: Control Magic, attachedTo: Grizzly Bears}]}
steps:
  - expect: [{card: Grizzly Bears, player: B}]
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A, has: haste}]
  - at: turn 2
  - expect: [{card: Grizzly Bears, player: B}]
---
title: Control is exchanged
players:
  A: {battlefield: [5 Island, Memnite], hand: [Switcheroo]}
  B: {battlefield: [Serra Angel]}
steps:
  - {cast: Switcheroo, targets: [Memnite, Serra Angel]}
  - resolve: all
  - expect: [{card: Memnite, player: B}, {card: Serra Angel, player: A}]
---
title: Half an exchange does not happen
players:
  A: {battlefield: [5 Island, Memnite], hand: [Switcheroo]}
  B: {battlefield: [Serra Angel, Mountain], hand: [Shock]}
steps:
  - {cast: Switcheroo, targets: [Memnite, Serra Angel]}
  - {cast: Shock, targets: [Memnite], respond: true}
  - resolve: all
  - expect: [{card: Serra Angel, player: B}, {cites: 701.12a}]
---
title: A stolen permanent spell enters under the thief's control
players:
  A: {battlefield: [2 Forest], hand: [Elvish Visionary]}
  B: {battlefield: [6 Island], hand: [Aethersnatch]}
steps:
  - cast: Elvish Visionary
  - {cast: Aethersnatch, targets: [Elvish Visionary], respond: true}
  - resolve: all
  - expect: [{card: Elvish Visionary, player: B}, {zone: hand, player: B, count: 1}, {zone: hand, player: A, count: 0}]
---
title: Losing control as the turn ends triggers
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [4 Island], hand: [Ray of Command]}
start: turn 2 main1
steps:
  - {cast: Ray of Command, targets: [Grizzly Bears]}
  - at: end
  - expect: [{card: Grizzly Bears, player: B, tapped: false}]
  - at: cleanup
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A, tapped: true}]
---
title: A permanent enters under an opponent's control
players:
  A: {battlefield: [3 Island], hand: [Pendant of Prosperity]}
  B: {}
steps:
  - cast: Pendant of Prosperity
  - resolve: all
  - expect: [{card: Pendant of Prosperity, player: B}]
---
title: Control for as long as a creature remains ends when it leaves
players:
  A: {battlefield: [4 Island], hand: [Sower of Temptation]}
  B: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
steps:
  - cast: Sower of Temptation
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
  - {cast: Shock, targets: [Sower of Temptation]}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: A creature that changes hands while mana is made for its ability can still be tapped for it
players:
  A:
    battlefield: [Krark-Clan Ironworks, Mycosynth Lattice, {card: Control Magic, attachedTo: Master Decoy}]
    choices: [Control Magic]
  B:
    battlefield: [Master Decoy, Hill Giant]
mana: enough
steps:
  - {activate: Master Decoy, by: A, targets: [Hill Giant], manaFrom: [Krark-Clan Ironworks]}
  - resolve: all
  - expect: [{card: Master Decoy, player: B, tapped: true}, {card: Hill Giant, tapped: true}]
---
title: Gilded Drake is sacrificed when its target has become illegal
mana: enough
players:
  A: {hand: [Gilded Drake]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Gilded Drake
  - resolve: 1
  - {effect: "Destroy target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Gilded Drake, zone: graveyard}]
---
title: Gilded Drake stays when the exchange is made
mana: enough
players:
  A: {hand: [Gilded Drake], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Gilded Drake
  - resolve: all
  - expect: [{card: Gilded Drake, player: B}, {card: Hill Giant, player: A}]
---
title: The player who loses control of Kharn draws, and not the one who gains it
mana: enough
players:
  A: {battlefield: [Khârn the Betrayer]}
  B: {}
steps:
  - {effect: "Gain control of target creature.", targets: [Khârn the Betrayer], by: B}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {zone: hand, player: B, count: 0}]
---
title: Reins of Power swaps both sides at once
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Reins of Power]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Reins of Power, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, has: haste}, {card: Grizzly Bears, player: B, has: haste}]
  - at: turn 2 upkeep
  - expect: [{card: Hill Giant, player: B}]
---
title: Zidane sees only what is taken from his controller
mana: enough
players:
  A: {battlefield: ["Zidane, Tantalus Thief", Forest]}
  B: {}
  C: {battlefield: [Island]}
steps:
  - {effect: "Gain control of target land.", targets: [Island], by: B}
  - {effect: "Gain control of target land.", targets: [Forest], by: B}
  - resolve: all
  - expect: [{card: Treasure, count: 1}]
---
title: What Seraph brought back is sacrificed when Seraph is lost
mana: enough
players:
  A: {battlefield: [Seraph]}
  B: {battlefield: [Hill Giant]}
steps:
  - {effect: "Target creature you control deals 3 damage to target creature.", targets: [Seraph, Hill Giant]}
  - at: turn 2 upkeep
  - expect: [{card: Hill Giant, player: A}]
  - {effect: "Exile target creature.", targets: [Seraph]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Scrambleverse leaves lands alone and untaps the rest
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, tapped: true}, {card: Forest, tapped: true}], hand: [Scrambleverse]}
  B: {}
steps:
  - cast: Scrambleverse
  - resolve: all
  - expect: [{card: Hill Giant, tapped: false}, {card: Forest, tapped: true, player: A}]
---
title: Witch Hunt's random target is a legal one
mana: enough
players:
  A: {battlefield: [Witch Hunt]}
  B: {battlefield: [Leyline of Sanctity]}
  C: {}
steps:
  - at: turn 2 upkeep
  - expect: [{card: Witch Hunt, player: C}]
---
title: Cultural Exchange swaps equal numbers
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], hand: [Cultural Exchange], choices: [Grizzly Bears]}
  B: {battlefield: [Serra Angel]}
steps:
  - {cast: Cultural Exchange, targets: [A, B]}
  - resolve: all
  - expect: [{card: Serra Angel, player: A}, {card: Grizzly Bears, player: B}, {card: Hill Giant, player: A}]
