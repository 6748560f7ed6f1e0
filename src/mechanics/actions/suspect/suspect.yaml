title: A suspected creature has menace and can't block
players: {A: {battlefield: [4 Mountain], hand: [Person of Interest]}, B: {battlefield: [Hill Giant]}}
steps:
  - cast: Person of Interest
  - {at: turn 2, attack: Hill Giant}
  - {block: [{card: Person of Interest, attacker: Hill Giant}], attempt: true}
  - {at: main2, expect: [{card: Person of Interest, has: menace}, {player: A, life: 17}]}
