title: Outside Planechase the players still vote, and the result does nothing
players: {A: {mana: enough, hand: [Path of the Enigma], choices: [planeswalk]}, B: {choices: [planeswalk]}}
steps:
  - {cast: Path of the Enigma, targets: [A]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}, {cites: 701.38a}, {cites: 701.31a}]
---
title: What replaces planeswalking does nothing outside Planechase
players: {A: {mana: enough, battlefield: [Susan Foreman], hand: [Path of the Enigma], choices: [planeswalk]}, B: {choices: [planeswalk]}}
steps:
  - {cast: Path of the Enigma, targets: [A]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}, {cites: 701.31a}]
