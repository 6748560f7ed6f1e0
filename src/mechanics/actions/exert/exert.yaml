title: An exerted creature misses one untap step
players: {A: {battlefield: [Glory-Bound Initiate], choices: [yes]}, B: {}}
steps:
  - attack: Glory-Bound Initiate
  - {at: turn 3, expect: [{player: B, life: 16}, {card: Glory-Bound Initiate, tapped: true}]}
  - {at: turn 5, attack: Glory-Bound Initiate}
  - {at: main2, expect: [{player: B, life: 13}]}
