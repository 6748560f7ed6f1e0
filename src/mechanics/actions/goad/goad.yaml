title: A goaded creature attacks another player, until its goader's next turn
players: {A: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}, B: {}, C: {battlefield: [Grizzly Bears]}}
steps:
  - cast: Disrupt Decorum
  - {at: turn 3 main2, expect: [{player: A, life: 20}, {player: B, life: 18}, {cites: "701.15b"}]}
  - {at: turn 6 main2, expect: [{player: B, life: 18}]}
