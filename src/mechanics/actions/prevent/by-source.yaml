title: Judgment of Alexander strikes back at each creature whose damage it prevents
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Runeclaw Bear]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Judgment of Alexander]}
steps:
  - attack: [Grizzly Bears, Runeclaw Bear]
  - {cast: Judgment of Alexander, by: B}
  - at: main2
  - expect: [{player: B, life: 20}, {zone: graveyard, player: A, count: 2}]
---
title: Samite Ministration gains life for a red source
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {hand: [Samite Ministration], choices: [Hill Giant]}
steps:
  - attack: [Hill Giant]
  - {cast: Samite Ministration, by: B}
  - at: main2
  - expect: [{player: B, life: 23}]
---
title: Samite Ministration only prevents a green source's damage
mana: enough
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [Samite Ministration], choices: [Grizzly Bears]}
steps:
  - attack: [Grizzly Bears]
  - {cast: Samite Ministration, by: B}
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: Ascent of the Worthy sends the damage to the chosen creature
mana: enough
players:
  A: {battlefield: [Craw Wurm, Grizzly Bears], hand: [Ascent of the Worthy, Shock], choices: [Craw Wurm]}
steps:
  - cast: Ascent of the Worthy
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Craw Wurm, damage: 2}, {card: Grizzly Bears, damage: 0}]
