title: Rebound is assumed to be chosen over an opponent's Leyline
players:
  A: {hand: [Staggershock], mana: "{R}{R}{R}", choices: [B]}
  B: {battlefield: [Leyline of the Void]}
steps:
  - {cast: Staggershock, targets: [B]}
  - at: turn 3 main1
  - expect: [{player: B, life: 16}, {cites: 616.1}]
---
title: A spell whose buyback was paid may be left to Rest in Peace
players:
  A: {battlefield: [Rest in Peace], hand: [Whispers of the Muse], mana: "{U}{U}{U}{U}{U}{U}", choices: [yes, Rest in Peace]}
  B: {}
steps:
  - {cast: Whispers of the Muse}
  - resolve: all
  - expect: [{card: Whispers of the Muse, zone: exile}]
---
title: Buyback may be chosen over Rest in Peace
players:
  A: {battlefield: [Rest in Peace], hand: [Whispers of the Muse], mana: "{U}{U}{U}{U}{U}{U}", choices: [yes, buyback]}
  B: {}
steps:
  - {cast: Whispers of the Muse}
  - resolve: all
  - expect: [{card: Whispers of the Muse, zone: hand}]
---
title: An Adventure that Rest in Peace exiles is not on an adventure
players:
  A: {battlefield: [Rest in Peace, 5 Mountain], hand: [Bonecrusher Giant], choices: [Rest in Peace]}
  B: {}
steps:
  - {cast: Stomp, targets: [B]}
  - resolve: all
  - expect: [{card: Bonecrusher Giant, zone: exile}, {cannot: {cast: Bonecrusher Giant}}]
---
title: An Adventure is assumed to be exiled by its own rule
players:
  A: {battlefield: [Rest in Peace, 5 Mountain], hand: [Bonecrusher Giant]}
  B: {}
steps:
  - {cast: Stomp, targets: [B]}
  - resolve: all
  - expect: [{can: {cast: Bonecrusher Giant}}]
