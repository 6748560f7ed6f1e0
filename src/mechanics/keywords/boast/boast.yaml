title: Boast needs an attack, and works once each turn
players: {A: {battlefield: [Fearless Pup, 6 Mountain]}, B: {}}
steps:
  - expect: [{cannot: {activate: Fearless Pup}}]
  - attack: Fearless Pup
  - activate: Fearless Pup
  - resolve: all
  - expect: [{card: Fearless Pup, pt: 3/1}, {cannot: {activate: Fearless Pup}}]
---
title: An effect can let a creature boast twice
players: {A: {battlefield: [Fearless Pup, 9 Mountain, "Birgi, God of Storytelling"]}, B: {}}
steps:
  - attack: Fearless Pup
  - activate: Fearless Pup
  - activate: Fearless Pup
  - resolve: all
  - expect: [{card: Fearless Pup, pt: 5/1}, {cannot: {activate: Fearless Pup}}]
