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
