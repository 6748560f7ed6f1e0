title: A Ninja takes an unblocked attacker's place, against the same player
players: {A: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours]}, B: {}, C: {}}
steps:
  - attack: [{card: Ornithopter, defender: C}]
  - expect: [{cannot: {activate: Ninja of the Deep Hours}}]
  - {at: blockers, activate: Ninja of the Deep Hours}
  - {at: main2, expect: [{player: C, life: 18}, {card: Ornithopter, zone: hand}, {card: Ninja of the Deep Hours, tapped: true}]}
