title: Each of Hofri's Spirits returns only the card that was exiled for it
players:
  A: {battlefield: [Hofri Ghostforge, Hill Giant, Grizzly Bears]}
steps:
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - {effect: Destroy target token., targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
---
title: A copy of Hofri's Spirit returns nothing
players:
  A: {battlefield: [Hofri Ghostforge, Hill Giant]}
steps:
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - {effect: Create a token that's a copy of target token. Sacrifice that token., targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Hill Giant, count: 1}]
---
title: Timothar's Bat brings its Vampire back
players:
  A: {battlefield: ["Timothar, Baron of Bats", Vampire Nighthawk], mana: enough, choices: [yes]}
steps:
  - {effect: Destroy target creature., targets: [Vampire Nighthawk]}
  - {at: turn 3, attack: [Bat]}
  - at: main2
  - expect: [{card: Vampire Nighthawk, tapped: true}, {card: Bat, count: 0}]
---
title: Laquatus's Champion gives the life back to the player whom it targeted
format: free-for-all
players:
  A: {hand: [Laquatus's Champion], mana: enough, choices: [C]}
  B: {}
  C: {}
steps:
  - cast: Laquatus's Champion
  - resolve: all
  - expect: [{player: C, life: 14}]
  - {at: turn 2 upkeep, effect: Exile all creatures.}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 20}, {player: C, life: 20}]
---
title: Laquatus's Champion that leaves at once gives the life before it takes it
players:
  A: {hand: [Laquatus's Champion], mana: enough, choices: [B]}
  B: {life: 5}
steps:
  - cast: Laquatus's Champion
  - resolve: 1
  - {effect: Exile all creatures., respond: true}
  - resolve: all
  - expect: [{player: B, life: 5, lost: false}]
---
title: "Diabolic Servitude returns when its creature dies"
mana: enough
players:
  A: {hand: [Diabolic Servitude], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Diabolic Servitude
  - resolve: all
  - {effect: "Destroy all creatures."}
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Diabolic Servitude, zone: hand}]
---
title: "Diabolic Servitude takes its creature along"
mana: enough
players:
  A: {hand: [Diabolic Servitude], graveyard: [Hill Giant], battlefield: [Grizzly Bears]}
  B: {}
steps:
  - cast: Diabolic Servitude
  - resolve: all
  - {effect: "Destroy all enchantments."}
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: battlefield}]
---
title: "Dimensional Breach gives one back each upkeep"
mana: enough
players:
  A: {hand: [Dimensional Breach], battlefield: [Forest]}
  B: {battlefield: [Island, Island, Island]}
steps:
  - cast: Dimensional Breach
  - resolve: all
  - at: turn 4 main1
  - resolve: all
  - expect: [{zone: battlefield, count: 3}]
