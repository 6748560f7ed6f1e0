title: The answers of one round are given again in the next
players:
  A:
    battlefield: [Plains, {card: Zealous Conscripts, id: first}, "Kiki-Jiki, Mirror Breaker"]
    choices: ["Kiki-Jiki, Mirror Breaker"]
  B: {}
steps:
  - repeat: 20
    steps:
      - {activate: "Kiki-Jiki, Mirror Breaker", targets: [first]}
      - resolve: all
  - expect: [{card: Zealous Conscripts, count: 21}, {cites: 732.2a}]
---
title: An answer that is left comes before the last round's
players:
  A: {battlefield: [Soul's Attendant], hand: [5 Ornithopter], choices: [yes, no]}
  B: {}
steps:
  - {repeat: 4, steps: [{cast: Ornithopter}, {resolve: all}]}
  - expect: [{player: A, life: 21}]
  - cast: Ornithopter
  - resolve: all
  - expect: [{player: A, life: 22}]
---
title: Repeats nest
players:
  A: {battlefield: [Spike Feeder, Archangel of Thune]}
  B: {}
steps:
  - repeat: 5
    steps:
      - {repeat: 10, steps: [{activate: Spike Feeder, ability: Remove}, {resolve: all}]}
  - expect: [{player: A, life: 120}, {card: Archangel of Thune, counters: {+1/+1: 50}}]
---
title: A repeat ends with the game
players:
  A: {battlefield: [{card: Walking Ballista, counters: {+1/+1: 100}}]}
  B: {}
steps:
  - {repeat: 50, steps: [{activate: Walking Ballista, ability: Remove, targets: [B]}, {resolve: all}]}
  - expect: [{player: A, won: true}, {card: Walking Ballista, counters: {+1/+1: 80}}]
---
title: A repeat ends in the middle of a round if the game does
players:
  A: {battlefield: [2 Prodigal Pyromancer, Grizzly Bears]}
  B: {life: 1}
steps:
  - repeat: 3
    steps:
      - {repeat: 2, steps: [{activate: Prodigal Pyromancer, targets: [B]}]}
      - attack: [Grizzly Bears]
  - expect: [{player: A, won: true}, {player: B, life: 0}]
