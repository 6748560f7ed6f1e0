title: An unleashed creature can't block
players: {A: {battlefield: [Swamp], hand: [Rakdos Cackler]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Rakdos Cackler
  - {at: turn 2, attack: Grizzly Bears}
  - {block: [{card: Rakdos Cackler, attacker: Grizzly Bears}], attempt: true}
  - {at: main2, expect: [{card: Rakdos Cackler, pt: 2/2}, {player: A, life: 18}]}
