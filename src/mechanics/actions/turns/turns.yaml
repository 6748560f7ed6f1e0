title: An extra turn comes next, and the turn order then goes on
players: {A: {battlefield: [5 Island], hand: [Time Warp]}, B: {}}
steps:
  - {cast: Time Warp, targets: [A]}
  - {at: turn 2, expect: [{player: A, zone: hand, count: 1}, {player: B, zone: hand, count: 0}]}
  - {at: turn 3, expect: [{player: B, zone: hand, count: 1}]}
---
title: “That turn's end step” is the extra turn's
players: {A: {battlefield: [2 Mountain], hand: [Final Fortune]}, B: {}}
steps:
  - cast: Final Fortune
  - {at: turn 2 main2, expect: [{player: A, lost: false}]}
  - {at: turn 3, expect: [{player: A, lost: true}]}
---
title: An additional combat and main phase
players: {A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Relentless Assault]}, B: {}}
steps:
  - attack: Grizzly Bears
  - {at: main2, cast: Relentless Assault}
  - attack: Grizzly Bears
  - {at: turn 1 end, expect: [{player: B, life: 16}]}
---
title: Only the next turn is skipped
players: {A: {battlefield: [3 Island], hand: [Meditate]}, B: {}}
steps:
  - cast: Meditate
  - {at: turn 3, expect: [{player: B, zone: hand, count: 2}, {player: A, zone: hand, count: 4}]}
  - {at: turn 4, expect: [{player: A, zone: hand, count: 5}]}
---
title: Ending the turn exiles the stack and skips the rest of combat
players:
  A: {battlefield: [Hill Giant, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [6 Island], hand: [Time Stop]}
steps:
  - attack: Hill Giant
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Time Stop, respond: true}
  - {at: turn 2, expect: [{player: B, life: 20}, {zone: exile, count: 2}, {card: Hill Giant, isNot: attacking}]}
---
title: “That combat” is the one that was added
players: {A: {battlefield: ["Moraug, Fury of Akoum"], hand: [Mountain]}, B: {life: 40}}
steps:
  - play: Mountain
  - attack: Moraug, Fury of Akoum
  - {attack: "Moraug, Fury of Akoum", attempt: true}
  - {at: turn 1 end, expect: [{player: B, life: 33}]}
---
title: Added after the regular combat, that combat untaps the attackers
players: {A: {battlefield: ["Moraug, Fury of Akoum"], hand: [Mountain]}, B: {life: 40}}
steps:
  - attack: Moraug, Fury of Akoum
  - {at: main2, play: Mountain}
  - attack: Moraug, Fury of Akoum
  - {at: turn 1 end, expect: [{player: B, life: 25}]}
---
title: What triggers as the turn is ended goes on the stack in the cleanup step
players:
  A: {battlefield: [Doomed Traveler, 3 Island], hand: [Last Word of the Day]}
  B: {}
cards:
  - {name: Last Word of the Day, mana_cost: "{U}", type_line: Instant, oracle_text: "Last Word of the Day deals 1 damage to each creature. End the turn."}
steps:
  - cast: Last Word of the Day
  - at: turn 2
  - expect: [{card: Spirit, count: 1}, {cites: 724.1}]
---
title: Phases follow the second main phase, and creatures untap only as the added combat begins
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [World at War]}
  B: {}
steps:
  - {cast: World at War}
  - {attack: [Hill Giant]}
  - {at: main2}
  - expect: [{card: Hill Giant, tapped: true}]
  - {attack: [Hill Giant]}
  - {at: end}
  - expect: [{player: B, life: 14}]
---
title: A turn is skipped in order to untap
start: turn 2 main1
mana: enough
players:
  A: {battlefield: [{card: Time Vault, tapped: true}], choices: [yes]}
  B: {}
steps:
  - {at: turn 3 main1}
  - expect: [{turn: 3, active: B}, {card: Time Vault, tapped: false}]
---
title: A draw step is skipped for life
start: turn 3 upkeep
mana: enough
players:
  A: {battlefield: [Fasting]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: A, life: 22}, {zone: hand, player: A, count: 0}]
---
title: Paradox Haze gives one more upkeep, and no third
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Paradox Haze, attachedTo: A}, "Ajani's Mantra"]}
  B: {}
steps:
  - at: main1
  - expect: [{player: A, life: 22}]
---
title: "Fatespinner skips the draw step"
mana: enough
players:
  A: {battlefield: [Fatespinner]}
  B: {choices: [draw step]}
steps:
  - at: turn 2 main1
  - resolve: all
  - expect: [{zone: hand, count: 0}]
---
title: "Fatespinner skips a main phase"
mana: enough
players:
  A: {battlefield: [Fatespinner]}
  B: {choices: [main phase], battlefield: [Sanctum of Stone Fangs]}
steps:
  - at: turn 2 end
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: hand, count: 1}]
