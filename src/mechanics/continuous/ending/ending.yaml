title: A Licid becomes an Aura, and is a creature again once its effect is ended
players: {A: {mana: enough, battlefield: [Dominating Licid]}, B: {battlefield: [Hill Giant]}}
steps:
  - {activate: Dominating Licid, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Dominating Licid, is: Aura, isNot: creature, attachedTo: Hill Giant}, {card: Hill Giant, player: A}]
  - {activate: Dominating Licid, ability: end}
  - expect: [{card: Dominating Licid, is: creature, isNot: enchantment}, {card: Hill Giant, player: B}]
---
title: Ending the effect in response leaves a spell that targets an enchantment without a target
players: {A: {mana: enough, battlefield: [Gliding Licid, Hill Giant]}, B: {mana: enough, hand: [Disenchant]}}
steps:
  - {activate: Gliding Licid, targets: [Hill Giant]}
  - {cast: Disenchant, targets: [Gliding Licid]}
  - {activate: Gliding Licid, ability: end, respond: true}
  - resolve: all
  - expect: [{card: Gliding Licid}, {card: Hill Giant, lacks: flying}]
---
title: A Licid that is an Aura goes to the graveyard with its host
players: {A: {mana: enough, battlefield: [Gliding Licid, Hill Giant]}}
steps:
  - {activate: Gliding Licid, targets: [Hill Giant]}
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - expect: [{card: Gliding Licid, zone: graveyard}]
---
title: "An effect that outlasts its source applies to newcomers too, until end of turn"
mana: enough
players:
  A: {hand: [Mind Stone], battlefield: [Titania's Song, Sol Ring]}
  B: {}
steps:
  - {effect: "Destroy target enchantment.", targets: [Titania's Song]}
  - cast: Mind Stone
  - resolve: all
  - expect: [{card: Sol Ring, pt: 1/1}, {card: Mind Stone, pt: 2/2}]
  - at: turn 2
  - expect: [{card: Sol Ring, isNot: Creature}]
