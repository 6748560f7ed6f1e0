title: Starting Town counts its player's own turns
players: {A: {hand: [{card: Starting Town, id: third}, {card: Starting Town, id: fourth}]}, B: {}}
steps:
  - {at: turn 5, play: third}
  - {at: turn 7, play: fourth}
  - expect: [{card: Starting Town, tapped: true, count: 1}, {card: fourth, tapped: true}]
---
title: An extra turn is one of its player's turns
start: turn 5
players: {A: {battlefield: [5 Island], hand: [Time Warp, Starting Town]}, B: {}}
steps:
  - {cast: Time Warp, targets: [A]}
  - {at: turn 6, play: Starting Town}
  - expect: [{card: Starting Town, tapped: true}]
