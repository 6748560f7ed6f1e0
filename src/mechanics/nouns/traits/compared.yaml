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
---
title: Creatures of one power count once among different powers
mana: enough
players:
  A: {battlefield: [2 Grizzly Bears, Hill Giant]}
steps:
  - {effect: "If you control creatures with three or more different powers, you gain 4 life."}
  - {effect: "If you control creatures with two or more different powers, you gain 1 life."}
  - expect: [{player: A, life: 21}]
---
title: "Jason Bright sees a changed power"
mana: enough
players:
  A: {battlefield: ["Jason Bright, Glowing Prophet", Walking Corpse, Scathe Zombies]}
  B: {}
steps:
  - {effect: "Target creature gets -3/-3 until end of turn.", targets: [Walking Corpse]}
  - resolve: all
  - {effect: "Destroy target creature.", targets: [Scathe Zombies]}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 1}]
