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
