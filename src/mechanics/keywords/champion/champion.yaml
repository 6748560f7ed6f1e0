title: A championed creature returns when its champion leaves
players:
  A: {battlefield: [5 Forest, Grizzly Bears], hand: [Changeling Titan], choices: [Grizzly Bears]}
  B: {battlefield: [Island], hand: [Unsummon]}
steps:
  - cast: Changeling Titan
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {cast: Unsummon, targets: [Changeling Titan]}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: A haunting card triggers from exile when its creature dies
players:
  A: {battlefield: [Blind Hunter, 2 Mountain], hand: [2 Shock], choices: [Grizzly Bears, B]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, targets: [Blind Hunter]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Blind Hunter, zone: exile}, {player: B, life: 18}]
---
title: Hideaway exiles one card, which the linked ability lets be played
players:
  A: {battlefield: [Forest, Gigantosaurus], hand: [Mosswort Bridge], library: [Opt, Serra Angel, 9 Wastes], choices: [Serra Angel]}
  B: {}
steps:
  - play: Mosswort Bridge
  - {at: turn 3, activate: Mosswort Bridge, ability: "{G}, {T}"}
  - resolve: all
  - expect: [{card: Serra Angel}]
