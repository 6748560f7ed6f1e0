title: Frenzy triggers only for an unblocked attacker
players: {A: {battlefield: [Frenzy Sliver]}, B: {}}
steps:
  - attack: Frenzy Sliver
  - {at: main2, expect: [{player: B, life: 18}]}
