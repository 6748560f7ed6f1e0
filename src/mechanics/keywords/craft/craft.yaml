title: Craft takes a material from the graveyard and returns the card transformed
players: {A: {battlefield: [Idol of the Deep King, 3 Mountain], graveyard: [Sol Ring]}, B: {}}
steps:
  - {activate: Idol of the Deep King}
  - resolve: all
  - expect: [{card: Sovereign's Macuahuitl}, {card: Sol Ring, zone: exile}]
---
title: A permanent is not a material for its own craft ability
players: {A: {battlefield: [Idol of the Deep King, 3 Mountain]}, B: {}}
steps:
  - expect: [{cannot: {activate: Idol of the Deep King}}]
