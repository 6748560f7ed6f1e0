title: Benevolent Blessing spares its controller's Auras and no others
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Holy Strength, attachedTo: Hill Giant}], hand: [Benevolent Blessing], choices: [white]}
  B: {battlefield: [{card: Pacifism, attachedTo: Hill Giant}]}
steps:
  - {cast: Benevolent Blessing, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Holy Strength}, {card: Benevolent Blessing}, {card: Pacifism, zone: graveyard}]
---
title: Pledge of Loyalty looks at the permanents of its own controller
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Pledge of Loyalty, attachedTo: Hill Giant}], hand: [Shock, Giant Growth]}
  B: {battlefield: [Hill Giant]}
steps:
  - expect: [{can: {cast: Shock, targets: [Hill Giant]}}, {cannot: {cast: Giant Growth, targets: [Hill Giant]}}]
