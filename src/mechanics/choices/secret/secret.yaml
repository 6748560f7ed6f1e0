title: If all keep silent, nobody is dealt the damage for a split choice
players: {A: {mana: enough, hand: [Prisoner's Dilemma]}, B: {choices: [silence]}, C: {choices: [silence]}}
steps:
  - cast: Prisoner's Dilemma
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 16}, {player: C, life: 16}]
---
title: If they differ, only the silent are dealt damage
players: {A: {mana: enough, hand: [Prisoner's Dilemma]}, B: {choices: [silence]}, C: {choices: [snitch]}}
steps:
  - cast: Prisoner's Dilemma
  - resolve: all
  - expect: [{player: B, life: 8}, {player: C, life: 20}]
---
title: All who tie for the highest number are dealt that much, and the lowest keeps their hand
players: {A: {mana: enough, hand: [Wheel of Misfortune], choices: [X=4]}, B: {choices: [X=7]}, C: {choices: [X=7]}, D: {choices: [X=5]}}
steps:
  - cast: Wheel of Misfortune
  - resolve: all
  - expect: [{player: B, life: 13}, {player: C, life: 13}, {player: D, life: 20}, {zone: hand, player: A, count: 0}, {zone: hand, player: D, count: 7}]
---
title: Each opponent's word counts for that opponent
start: turn 1 upkeep
players: {A: {battlefield: [Master of Ceremonies]}, B: {choices: [money]}, C: {choices: [friends]}}
steps:
  - resolve: all
  - expect: [{card: Treasure, count: 2}, {card: Treasure, player: B}, {card: Citizen, count: 2}, {card: Citizen, player: C}]
---
title: A secret choice is revealed as a cost, and matters only for that player's creature
players: {A: {mana: enough, hand: [Stalking Leonin], choices: [B]}, B: {battlefield: [Hill Giant]}, C: {}}
steps:
  - cast: Stalking Leonin
  - {at: turn 2, attack: [{card: Hill Giant, defender: A}]}
  - {activate: Stalking Leonin, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
---
title: A player who made no choice for it can't pay that cost
players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Stalking Leonin]}}
steps:
  - attack: [Hill Giant]
  - expect: [{cannot: {activate: Stalking Leonin}}]
---
title: A wrong guess lets the card be cast
players: {A: {battlefield: [Master of Predicaments], hand: [Serra Angel]}, B: {choices: [no]}}
steps:
  - attack: [Master of Predicaments]
  - {at: main2, expect: [{card: Serra Angel}]}
---
title: A right guess does not
players: {A: {battlefield: [Master of Predicaments], hand: [Serra Angel]}, B: {choices: [yes]}}
steps:
  - attack: [Master of Predicaments]
  - {at: main2, expect: [{card: Serra Angel, zone: hand}]}
---
title: Protection is from the player who was chosen as it entered
players: {A: {mana: enough, hand: [Guardian Archon], choices: [C]}, B: {mana: enough, hand: [Shock]}, C: {mana: enough, hand: [Lightning Bolt]}}
steps:
  - cast: Guardian Archon
  - {activate: Guardian Archon, targets: [Guardian Archon]}
  - resolve: all
  - expect: [{can: {cast: Shock, targets: [Guardian Archon]}}, {cannot: {cast: Lightning Bolt, targets: [Guardian Archon]}}, {cannot: {cast: Lightning Bolt, targets: [A]}}]
