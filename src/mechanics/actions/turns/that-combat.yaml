title: After Illusionist's Gambit the attackers must attack someone else
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {hand: [Illusionist's Gambit]}
  C: {}
steps:
  - attack: [{card: Hill Giant, defender: B}]
  - {at: blockers, cast: Illusionist's Gambit, by: B}
  - resolve: all
  - at: end-combat
  - expect: [{cannot: {attack: [{card: Hill Giant, defender: B}]}}, {cannot: {attack: [{card: Grizzly Bears, defender: B}]}}, {can: {attack: [{card: Hill Giant, defender: C}, {card: Grizzly Bears, defender: B}]}}]
---
title: Noctis can't be blocked in the combat in which it comes back
mana: enough
players:
  A: {battlefield: ["Noctis, Heir Apparent", Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - activate: Noctis, Heir Apparent
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: [{cannot: {block: [{card: Hill Giant, attacker: "Noctis, Heir Apparent"}]}}, {can: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}]
---
title: Zariel's emblem adds one combat, after the first only
mana: enough
players:
  A: {battlefield: [Hill Giant], emblems: ["Zariel, Archduke of Avernus"]}
steps:
  - attack: [Hill Giant]
  - at: end-combat
  - resolve: all
  - attack: [Hill Giant]
  - at: end
  - expect: [{player: B, life: 14}, {card: Hill Giant, tapped: true}]
