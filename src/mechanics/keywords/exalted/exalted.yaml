title: Exalted needs a lone attacker
players: {A: {battlefield: [2 Akrasan Squire]}, B: {}}
steps:
  - attack: Akrasan Squire
  - {at: main2, expect: [{player: B, life: 17}]}
  - {at: turn 3, attack: [Akrasan Squire, Akrasan Squire]}
  - {at: main2, expect: [{player: B, life: 15}]}
