title: Each doubler adds one more trigger
players:
  A: {battlefield: [2 Panharmonicon, 2 Plains], hand: [Lone Missionary]}
  B: {}
steps:
  - cast: Lone Missionary
  - resolve: all
  - expect: [{player: A, life: 32}, {cites: 603.2d}]
---
title: A doubler of deaths counts when it dies with the others
players:
  A: {battlefield: [Teysa Karlov, Zulaport Cutthroat, 4 Plains], hand: [Day of Judgment]}
  B: {}
steps:
  - cast: Day of Judgment
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: A silenced entry triggers nothing, so there is nothing to double
players:
  A: {battlefield: [Panharmonicon, Soul Warden, 2 Plains], hand: [Lone Missionary]}
  B: {battlefield: [Torpor Orb]}
steps:
  - cast: Lone Missionary
  - resolve: all
  - expect: [{player: A, life: 20}]
---
title: A state trigger triggers once while it is on the stack
players:
  A: {battlefield: [Barbarian Outcast, Mountain], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [B], respond: true}
  - expect: [{zone: stack, count: 2}]
  - resolve: all
  - expect: [{card: Barbarian Outcast, zone: graveyard}, {cites: 603.8}]
---
title: A state trigger waits while its state is not so
players:
  A: {battlefield: [Barbarian Outcast, Swamp]}
  B: {}
steps:
  - at: end
  - expect: [{card: Barbarian Outcast}]
---
title: Only the first gain of life in a turn is the first
players:
  A: {battlefield: [Attended Healer, 4 Plains], hand: [2 Sacred Nectar]}
  B: {}
steps:
  - cast: Sacred Nectar
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{card: Cat, count: 1}]
---
title: A trigger on each opponent's upkeep triggers for each member of a team
format: two-headed-giant
start: turn 1 upkeep
players:
  A: {}
  B: {}
  C: {battlefield: [Copper Tablet]}
  D: {}
steps:
  - expect: [{zone: stack, count: 2}]
  - resolve: all
  - expect: [{player: A, life: 28}]
---
title: Becoming the target of a spell triggers, and of an ability does not
players:
  A: {battlefield: [Bonecrusher Giant]}
  B: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Lightning Bolt]}
steps:
  - {activate: Prodigal Sorcerer, targets: [Bonecrusher Giant]}
  - {cast: Lightning Bolt, targets: [Bonecrusher Giant]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: A doubler of deaths does not double a trigger on sacrificing
players:
  A: {battlefield: [Teysa Karlov, Mayhem Devil, Viscera Seer], choices: [Viscera Seer, B, B]}
  B: {}
steps:
  - activate: Viscera Seer
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Silenced deaths leave a trigger on sacrificing alone
players:
  A: {battlefield: [Hushbringer, Mayhem Devil, Zulaport Cutthroat, Viscera Seer], choices: [Viscera Seer, B]}
  B: {}
steps:
  - activate: Viscera Seer
  - resolve: all
  - expect: [{player: B, life: 19}, {player: A, life: 20}]
---
title: A state that lasts only for a moment within a resolution still triggers
players:
  A: {battlefield: [Barbarian Outcast, Swamp, Plains, 3 Island], hand: [Ghostly Flicker]}
  B: {}
steps:
  - {cast: Ghostly Flicker, targets: [Swamp, Plains]}
  - resolve: all
  - expect: [{card: Barbarian Outcast, zone: graveyard}]
---
title: Only the first time that a creature is targeted in a turn is the first
players:
  A: {battlefield: [Emberheart Challenger, 2 Forest], hand: [2 Giant Growth]}
  B: {}
steps:
  - {cast: Giant Growth, targets: [Emberheart Challenger]}
  - {cast: Giant Growth, targets: [Emberheart Challenger]}
  - resolve: all
  - expect: [{zone: exile, count: 1}]
---
title: In "a Shaman or another Wizard you control", an opponent's Shaman does not count
players:
  A: {battlefield: [Harmonic Prodigy, Essence Warden], hand: [Ornithopter]}
  B: {battlefield: [Essence Warden]}
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: [{player: A, life: 22}, {player: B, life: 21}]
---
title: Sanctuary Blade has a colour chosen each time that it is attached
mana: enough
players:
  A: {battlefield: [Sanctuary Blade, Hill Giant], hand: [Shock], choices: [red]}
  B: {}
steps:
  - {activate: Sanctuary Blade, targets: [Hill Giant]}
  - resolve: all
  - expect: [{cannot: {cast: Shock, targets: [Hill Giant]}}]
---
title: Sephiroth's emblem comes as he transforms
mana: enough
players:
  A: {battlefield: ["Sephiroth, Fabled SOLDIER", Hill Giant]}
  B: {}
steps:
  - {effect: "Transform target creature.", targets: ["Sephiroth, Fabled SOLDIER"]}
  - {effect: "Destroy all creatures."}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Ward does not trigger under Nowhere to Run
mana: enough
players:
  A: {battlefield: [Nowhere to Run], hand: [Murder]}
  B: {battlefield: [Tolarian Terror]}
steps:
  - {cast: Murder, targets: [Tolarian Terror]}
  - resolve: all
  - expect: [{card: Tolarian Terror, zone: graveyard}]
---
title: Turning a permanent face up triggers twice with Panoptic Projektor
mana: enough
players:
  A: {battlefield: [Panoptic Projektor, {card: Fathom Seer, faceDown: true}]}
  B: {}
steps:
  - {effect: "Turn target face-down creature face up.", targets: [face-down]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]

---
title: In the upkeep of the enchanted creature's controller, "that creature" is the one that was enchanted as it triggered
mana: enough
start: turn 3 untap
players:
  A:
    battlefield: [Hill Giant, Craw Wurm, {card: Unstable Mutation, attachedTo: Hill Giant}]
    hand: [Aura Graft]
    choices: [Craw Wurm]
  B: {}
steps:
  - {at: upkeep}
  - {cast: Aura Graft, targets: [Unstable Mutation], respond: true}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 2/2}, {card: Craw Wurm, pt: 9/7}]
---
title: Either of two creatures triggers Tamiyo, and no third does
players:
  A: {battlefield: ["Tamiyo, Field Researcher", Grizzly Bears, Hill Giant, Serra Angel]}
steps:
  - {activate: "Tamiyo, Field Researcher", ability: "+1", targets: [Grizzly Bears, Hill Giant]}
  - attack: [Grizzly Bears, Hill Giant, Serra Angel]
  - at: main2
  - expect: [{zone: hand, player: A, count: 2}]
