title: The latest control effect wins, and the earlier one shows again when it ends
players:
  A: {battlefield: [3 Mountain, {card: Grizzly Bears}], hand: [Act of Treason]}
  B: {battlefield: [{card: Control Magic, attachedTo: Grizzly Bears}]}
steps:
  - expect: [{card: Grizzly Bears, player: B}]
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A, has: haste}]
  - at: turn 2
  - expect: [{card: Grizzly Bears, player: B}]
---
title: Control is exchanged
players:
  A: {battlefield: [5 Island, Memnite], hand: [Switcheroo]}
  B: {battlefield: [Serra Angel]}
steps:
  - {cast: Switcheroo, targets: [Memnite, Serra Angel]}
  - resolve: all
  - expect: [{card: Memnite, player: B}, {card: Serra Angel, player: A}]
---
title: Half an exchange does not happen
players:
  A: {battlefield: [5 Island, Memnite], hand: [Switcheroo]}
  B: {battlefield: [Serra Angel, Mountain], hand: [Shock]}
steps:
  - {cast: Switcheroo, targets: [Memnite, Serra Angel]}
  - {cast: Shock, targets: [Memnite], respond: true}
  - resolve: all
  - expect: [{card: Serra Angel, player: B}, {cites: 701.12a}]
