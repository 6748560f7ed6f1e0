title: "Opposition Agent takes what a tutor finds"
mana: enough
players:
  A: {battlefield: [Opposition Agent]}
  B: {hand: [Vampiric Tutor], library: [Shock]}
steps:
  - cast: Vampiric Tutor
  - {cast: Shock, by: A, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: "Opposition Agent leaves its controller's searches alone"
mana: enough
players:
  A: {battlefield: [Opposition Agent], hand: [Demonic Tutor], library: [Shock]}
  B: {}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: "Panglacial Wurm is cast during a search, which then can't find it"
mana: enough
players:
  A: {hand: [Demonic Tutor], library: [Panglacial Wurm, Opt]}
  B: {}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{card: Panglacial Wurm}, {card: Opt, zone: hand}]
---
title: "Ashiok stops an opponent's own tutor"
mana: enough
players:
  A: {hand: [Demonic Tutor]}
  B: {battlefield: ["Ashiok, Dream Render"]}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{zone: hand, count: 0}]
---
title: "Ashiok lets its controller's spell make an opponent search"
mana: enough
players:
  A: {battlefield: [Hill Giant], library: [Forest]}
  B: {battlefield: ["Ashiok, Dream Render"], hand: [Path to Exile]}
steps:
  - {cast: Path to Exile, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Forest}]
---
title: "Widespread Panic sees only a shuffle by the player's own effect"
mana: enough
players:
  A: {battlefield: [Widespread Panic]}
  B: {}
steps:
  - effect: "Each player shuffles their library."
  - resolve: all
  - expect: [{triggered: Widespread Panic, count: 1}]
---
title: "Auratouched Mage finds only an Aura that could enchant it"
mana: enough
players:
  A: {hand: [Auratouched Mage], library: [Wild Growth, Rancor]}
  B: {}
steps:
  - cast: Auratouched Mage
  - resolve: all
  - expect: [{card: Rancor, attachedTo: Auratouched Mage}]
