title: A companion comes to hand for three mana
players: {A: {battlefield: [3 Plains, Grizzly Bears], sideboard: [Lurrus of the Dream-Den]}, B: {}}
steps:
  - {activate: Lurrus of the Dream-Den, ability: companion}
  - expect: [{card: Lurrus of the Dream-Den, zone: hand}]
---
title: A deck that breaks the condition has no companion
players: {A: {battlefield: [3 Plains, Craw Wurm], sideboard: [Lurrus of the Dream-Den]}, B: {}}
steps:
  - expect: [{cannot: {activate: Lurrus of the Dream-Den, ability: companion}}]
---
title: A companion can ask for a larger deck
players:
  A: {battlefield: [3 Plains], library: [77 Island], sideboard: ["Yorion, Sky Nomad"]}
  B: {battlefield: [3 Plains], library: [76 Island], sideboard: ["Yorion, Sky Nomad"]}
steps:
  - expect: [{can: {activate: "A's Yorion, Sky Nomad", ability: companion}}]
  - {at: turn 2, expect: [{cannot: {activate: "B's Yorion, Sky Nomad", ability: companion}}]}
