title: Naming an object of the second alternative agrees to pay that way
players:
  A: {battlefield: [Starseer Mentor, Overgrown Arch]}
  B: {battlefield: [Sol Ring], hand: [Island], choices: [Island]}
steps:
  - {activate: Overgrown Arch, ability: "{T}"}
  - at: turn 2 upkeep
  - expect: [{player: B, life: 20}, {card: Island, zone: graveyard}, {card: Sol Ring}]
---
title: Naming an object of neither alternative does not agree to pay
players:
  A: {battlefield: [Starseer Mentor, Overgrown Arch]}
  B: {battlefield: [Sol Ring, Forest], hand: [Island], choices: [Forest]}
steps:
  - {activate: Overgrown Arch, ability: "{T}"}
  - at: turn 2 upkeep
  - expect: [{player: B, life: 17}, {card: Island, zone: hand}, {card: Sol Ring}]
