title: A goaded creature attacks another player, until its goader's next turn
players: {A: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}, B: {}, C: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Disrupt Decorum
  - {at: turn 3 main2, expect: [{player: A, life: 20}, {player: B, life: 18}, {cites: "701.15b"}]}
  - {at: turn 6 main2, expect: [{player: B, life: 18}]}
---
title: A detained creature can't block or use its abilities
players:
  A: {battlefield: [Hill Giant, 2 Plains], hand: [Azorius Arrester]}
  B: {battlefield: [Prodigal Pyromancer]}
steps:
  - cast: Azorius Arrester
  - attack: Hill Giant
  - {block: [{card: Prodigal Pyromancer, attacker: Hill Giant}], attempt: true}
  - {at: turn 2, expect: [{player: B, life: 17}, {cannot: {activate: Prodigal Pyromancer}}]}
  - {at: turn 3, expect: [{can: {activate: Prodigal Pyromancer}}]}
---
title: An exerted creature misses one untap step
players: {A: {battlefield: [Glory-Bound Initiate], choices: [yes]}, B: {}}
steps:
  - attack: Glory-Bound Initiate
  - {at: turn 3, expect: [{player: B, life: 16}, {card: Glory-Bound Initiate, tapped: true}]}
  - {at: turn 5, attack: Glory-Bound Initiate}
  - {at: main2, expect: [{player: B, life: 13}]}
---
title: A suspected creature has menace and can't block
players: {A: {battlefield: [4 Mountain], hand: [Person of Interest]}, B: {battlefield: [Hill Giant]}}
steps:
  - cast: Person of Interest
  - {at: turn 2, attack: Hill Giant}
  - {block: [{card: Person of Interest, attacker: Hill Giant}], attempt: true}
  - {at: main2, expect: [{card: Person of Interest, has: menace}, {player: A, life: 17}]}
