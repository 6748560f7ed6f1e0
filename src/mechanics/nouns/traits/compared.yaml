title: Mirror Golem has protection from the card types of the card that it exiled
mana: enough
players:
  A: {hand: [Mirror Golem], graveyard: [Opt]}
  B: {battlefield: [Prodigal Sorcerer], hand: [Shock]}
steps:
  - {cast: Mirror Golem}
  - resolve: all
  - expect:
      - {cannot: {cast: Shock, targets: [Mirror Golem]}}
      - {can: {activate: Prodigal Sorcerer, targets: [Mirror Golem]}}
---
title: Old Man of the Sea loses a creature whose power has outgrown his, for good
players:
  A: {battlefield: [Old Man of the Sea], choices: [no]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: Old Man of the Sea, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}]
  - {effect: Target creature gets +1/+1 until end of turn., targets: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, player: B}]
  - at: turn 2
  - expect: [{card: Grizzly Bears, player: B}]
---
title: Evolving Door finds a creature with one more colour
mana: enough
players:
  A: {battlefield: [Evolving Door, Grizzly Bears], library: [Hill Giant, Watchwolf]}
steps:
  - {activate: Evolving Door}
  - resolve: all
  - expect: [{card: Watchwolf}, {card: Hill Giant, zone: library}]
