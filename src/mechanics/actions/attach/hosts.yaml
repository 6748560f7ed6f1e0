title: An Aura moves to a permanent of its host's controller, whoever controls the Aura
mana: enough
players:
  A: {battlefield: [Simic Guildmage, {card: Pacifism, attachedTo: Hill Giant}]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {activate: Simic Guildmage, ability: "{1}{U}", targets: [Pacifism]}
  - resolve: all
  - expect: [{card: Pacifism, attachedTo: Grizzly Bears}]
---
title: The Auras stay if no one permanent can take them all
mana: enough
players:
  A: {hand: [Glamer Spinners], battlefield: [{card: Pacifism, attachedTo: Hill Giant}, {card: Holy Strength, attachedTo: Hill Giant}, {card: Unholy Strength, attachedTo: Hill Giant}], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant, White Knight]}
steps:
  - {cast: Glamer Spinners}
  - resolve: all
  - expect: [{card: Pacifism, attachedTo: Hill Giant}]
---
title: An Equipment enters attached to a creature that it could be attached to
mana: enough
players:
  A: {hand: [Grifter's Blade], battlefield: [Tel-Jilad Chosen, Hill Giant]}
steps:
  - {cast: Grifter's Blade}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 4/4}]
---
title: With no such creature it enters unattached
mana: enough
players:
  A: {hand: [Grifter's Blade], battlefield: [Tel-Jilad Chosen]}
steps:
  - {cast: Grifter's Blade}
  - resolve: all
  - expect: [{card: Grifter's Blade}, {card: Tel-Jilad Chosen, pt: 2/1}]
---
title: An Equipment that was unattached from a Ninja stays yours
mana: enough
players:
  A: {battlefield: [Ninja of the Deep Hours, {card: Shuriken, attachedTo: Ninja of the Deep Hours}]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Ninja of the Deep Hours, ability: "{T}", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Shuriken, player: A}, {card: Hill Giant, damage: 2}]
---
title: From any other creature it changes hands
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Shuriken, attachedTo: Grizzly Bears}]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Grizzly Bears, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Shuriken, player: B}]
---
title: The Auras on exchanged permanents are destroyed, and no others
mana: enough
players:
  A: {battlefield: [Gauntlets of Chaos, Grizzly Bears, {card: Holy Strength, attachedTo: Grizzly Bears}, {card: Curse of the Pierced Heart, attachedTo: B}]}
  B: {battlefield: [Hill Giant, {card: Pacifism, attachedTo: Hill Giant}]}
steps:
  - {activate: Gauntlets of Chaos, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Holy Strength, zone: graveyard}, {card: Pacifism, zone: graveyard}, {card: Curse of the Pierced Heart}]
