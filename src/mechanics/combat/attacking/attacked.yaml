title: The player "it's attacking" is the one that the triggering creature attacks
players:
  A: {battlefield: [Hellrider, Grizzly Bears]}
  B: {}
steps:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Only the defending player's ability triggers, and the attacker's controller may pay
mana: enough
players:
  A: {battlefield: [2 Grizzly Bears], choices: [yes]}
  B: {battlefield: ["Kazuul, Tyrant of the Cliffs"]}
  C: {}
steps:
  - {attack: [{card: Grizzly Bears, defender: B}, {card: Grizzly Bears, defender: C}]}
  - resolve: all
  - expect: [{triggered: "Kazuul, Tyrant of the Cliffs", count: 1}, {card: Ogre, count: 0}]
---
title: A creature had to attack only if a requirement made it
mana: enough
players:
  A: {battlefield: ["Firkraag, Cunning Instigator", Juggernaut, Grizzly Bears]}
  B: {}
steps:
  - {attack: [Juggernaut, Grizzly Bears]}
  - {at: main2}
  - expect: [{card: "Firkraag, Cunning Instigator", counters: {+1/+1: 1}}]
---
title: The attacking player may be the opponent who has less life
mana: enough
players:
  A: {battlefield: [Grizzly Bears], life: 10}
  B: {battlefield: [Hill Giant, "Breena, the Demagogue"]}
  C: {}
steps:
  - {attack: [{card: Grizzly Bears, defender: C}]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Damage is assigned as though unblocked, with no choice
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Outmaneuver]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}]}
  - {cast: Outmaneuver, x: 1, targets: [Hill Giant]}
  - {at: main2}
  - expect: [{player: B, life: 17}, {card: Grizzly Bears, damage: 0}]
---
title: Each player keeps one creature, which can't attack the caster while it has the counter
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], hand: [Promise of Loyalty]}
  B: {battlefield: [Craw Wurm, Llanowar Elves]}
steps:
  - {cast: Promise of Loyalty}
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {vow: 1}}, {card: Hill Giant, zone: graveyard}, {card: Llanowar Elves, zone: graveyard}, {cannot: {attack: [Craw Wurm], at: turn 2}}]
  - {effect: Remove all counters from target creature., targets: [Craw Wurm]}
  - expect: [{can: {attack: [Craw Wurm], at: turn 2}}]
---
title: The opponent who was attacked in your last combat can't be chosen, but can the time after
mana: enough
players:
  A: {battlefield: [Territorial Hellkite]}
  B: {}
steps:
  - {at: turn 3 main2}
  - expect: [{player: B, life: 14}, {card: Territorial Hellkite, tapped: true}]
  - {at: turn 5 main2}
  - expect: [{player: B, life: 8}]
---
title: A creature joins an opponent's attack
start: turn 2 main1
mana: enough
players:
  A: {battlefield: [{card: "Tahngarth, First Mate", tapped: true}]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
steps:
  - {attack: [{card: Grizzly Bears, defender: C}]}
  - {at: main2}
  - expect: [{player: C, life: 13}, {card: "Tahngarth, First Mate", player: A}]
---
title: Only the nearest opponent in the chosen direction can be attacked
mana: enough
players:
  A: {battlefield: ["Teyo, Geometric Tactician", Grizzly Bears], choices: [right]}
  B: {}
  C: {}
steps:
  - {activate: "Teyo, Geometric Tactician", ability: "−2"}
  - resolve: all
  - expect: [{can: {attack: [{card: Grizzly Bears, defender: C}]}}, {cannot: {attack: [{card: Grizzly Bears, defender: B}]}}]
---
title: Only the creatures in its band gain first strike
mana: enough
players:
  A: {battlefield: [Icatian Skirmishers, Grizzly Bears, Hill Giant], choices: [Grizzly Bears, done]}
  B: {}
steps:
  - {attack: [Icatian Skirmishers, Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: first strike}, {card: Hill Giant, lacks: first strike}]
---
title: A creature that is no longer goaded need not attack
mana: enough
players:
  A: {battlefield: [Serene Sleuth, Hill Giant]}
  B: {}
steps:
  - {effect: Goad target creature., targets: [Hill Giant], by: B}
  - {at: main2}
  - expect: [{card: Clue, count: 1}, {player: B, life: 20}]
---
title: The other creature is the one that the enchanted creature faces
mana: enough
players:
  A: {battlefield: [Giant Spider, {card: Venom, attachedTo: Giant Spider}]}
  B: {battlefield: [Hill Giant]}
steps:
  - {attack: [Giant Spider]}
  - {block: [{card: Hill Giant, attacker: Giant Spider}]}
  - {at: main2}
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Giant Spider}]
---
title: An attack trigger is copied
mana: enough
players:
  A: {battlefield: [{card: Firebender Ascension, counters: {quest: 3}}, Herald of Faith]}
  B: {}
steps:
  - {attack: [Herald of Faith]}
  - resolve: all
  - expect: [{player: A, life: 24}]
---
title: Pack tactics goes by the attackers' power as they were declared
players:
  A: {battlefield: [Gnoll Hunter, Serra Angel]}
steps:
  - attack: [Gnoll Hunter, Serra Angel]
  - {effect: "Destroy target creature.", targets: [Serra Angel], respond: true}
  - resolve: all
  - expect: [{card: Gnoll Hunter, pt: 3/3}]
---
title: Pack tactics does not trigger for five power
players:
  A: {battlefield: [Gnoll Hunter, Hill Giant, Serra Angel]}
steps:
  - attack: [Gnoll Hunter, Hill Giant]
  - resolve: all
  - expect: [{card: Gnoll Hunter, pt: 2/2}]
