title: The stack starts as it is listed, untimed, unpaid and with nothing triggered
players:
  A: {battlefield: [Young Pyromancer, Hill Giant], hand: [Giant Growth], graveyard: [Shock]}
  B: {}
stack:
  - {cast: Divination, by: B}
  - {cast: Shock, by: A, targets: [B]}
  - {cast: Giant Growth, targets: [Hill Giant]}
  - {activate: Prodigal Sorcerer, by: B, targets: [A]}
steps:
  - expect: [{zone: stack, count: 4}, {zone: hand, count: 0}, {card: Shock, zone: graveyard, count: 1}]
  - resolve: 2
  - expect: [{player: A, life: 19}, {card: Hill Giant, pt: 6/6}, {player: B, life: 20}]
  - resolve: all
  - expect: [{card: Elemental, count: 0}, {zone: hand, player: B, count: 2}, {card: Prodigal Sorcerer, tapped: false}]
---
title: A spell that starts on the stack keeps its way, X and kicker, and counts as cast
mana: enough
players:
  A: {hand: [Flusterstorm]}
  B: {choices: [yes]}
stack:
  - {cast: Blaze, x: 4, targets: [B]}
  - {cast: Think Twice, using: flashback}
  - {cast: Burst Lightning, by: B, targets: [A]}
steps:
  - {cast: Flusterstorm, targets: [Blaze], respond: true}
  - resolve: 1
  - expect: [{card: Flusterstorm, zone: stack, count: 4}]
  - resolve: all
  - expect: [{player: A, life: 16}, {player: B, life: 20}, {card: Think Twice, zone: exile}]
---
title: Spells cast earlier in the turn count for storm and for Rule of Law, and trigger nothing
mana: enough
players:
  A: {castThisTurn: 2, battlefield: [Young Pyromancer], hand: [Grapeshot]}
  B: {castThisTurn: [Shock], hand: [Opt, Rule of Law]}
steps:
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Elemental, count: 1}, {zone: graveyard, player: B, count: 0}, {can: {cast: Opt}}]
  - {effect: "Put an enchantment card from your hand onto the battlefield.", by: B}
  - expect: [{cannot: {cast: Opt}}]
  - {at: turn 2, expect: [{can: {cast: Opt}}]}
---
title: A player starts with an emblem
players:
  A: {emblems: ["Elspeth, Sun's Champion"], battlefield: [Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - expect:
      - {card: Grizzly Bears, pt: 4/4, has: flying}
      - {card: Hill Giant, pt: 3/3}
      - {card: "Elspeth, Sun's Champion Emblem", zone: command}
---
title: A bestowed Aura becomes a creature when its host dies
players:
  A: {battlefield: [Grizzly Bears, {card: Nyxborn Rollicker, bestowed: true, attachedTo: Grizzly Bears}]}
steps:
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Nyxborn Rollicker, is: Aura, isNot: Creature}]
  - effect: Destroy all creatures
  - expect: [{card: Nyxborn Rollicker, is: Creature, pt: 1/1}]
---
title: Timestamps go against the order of the file
players:
  A: {battlefield: [{card: Opalescence, timestamp: 2}, Glorious Anthem]}
  B: {battlefield: [{card: Humility, timestamp: 1}]}
steps:
  - expect: [{card: Humility, pt: 4/4}]
---
title: An effect only points at its target, and what it causes triggers
players:
  A: {battlefield: [Blood Artist, Blurred Mongoose, Phantasmal Bear], choices: [B]}
steps:
  - {effect: "Tap target creature.", targets: [Phantasmal Bear], by: B}
  - expect: [{zone: stack, count: 0}, {card: Phantasmal Bear, tapped: true}]
  - {effect: "Destroy target creature.", targets: [Blurred Mongoose], by: B}
  - expect: [{card: Blurred Mongoose, zone: graveyard}, {card: Blood Artist, zone: stack}]
  - {effect: "~ deals X damage to any target.", x: 3, targets: [B], respond: true}
  - expect: [{player: B, life: 17}]
---
title: An effect is no spell, and can't counter what can't be countered
players:
  A: {battlefield: [Young Pyromancer]}
stack: [cast: Blurred Mongoose, cast: Grizzly Bears]
steps:
  - {effect: "Counter target spell.", targets: [Grizzly Bears], respond: true}
  - {effect: "Counter target spell.", targets: [Blurred Mongoose], respond: true}
  - {effect: "Destroy target artifact.", targets: [Young Pyromancer], attempt: true}
  - expect: [{card: Grizzly Bears, zone: graveyard}, {zone: battlefield, count: 2}, {card: Blurred Mongoose}]
