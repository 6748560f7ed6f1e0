title: Renown works once
players: {A: {battlefield: [Topan Freeblade]}, B: {}}
steps:
  - attack: Topan Freeblade
  - {at: turn 3, attack: Topan Freeblade}
  - {at: main2, expect: [{card: Topan Freeblade, pt: 3/3}, {player: B, life: 15}]}
