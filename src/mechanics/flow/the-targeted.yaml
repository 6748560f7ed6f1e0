title: "\"The targeted creature\" is the target, and its trigger does not wait for the one before it"
mana: enough
players:
  A: {battlefield: [Acidic Dagger, Grizzly Bears]}
steps:
  - {activate: Acidic Dagger, targets: [Grizzly Bears]}
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Acidic Dagger, zone: graveyard}]
---
title: The one target that an opponent chose is copied, and the token gains haste
mana: enough
players:
  A: {battlefield: [Echo Chamber]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Echo Chamber}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, has: haste}, {card: Hill Giant, player: B, lacks: haste}]
---
title: The player who is said to choose a target picks it
players:
  A: {battlefield: [{card: Necrotic Plague, attachedTo: Grizzly Bears}, Hill Giant, Serra Angel]}
  B: {battlefield: [Grizzly Bears], choices: [Serra Angel]}
steps:
  - {effect: "Destroy target creature.", targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Necrotic Plague, attachedTo: Serra Angel}]
