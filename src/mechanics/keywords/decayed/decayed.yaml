title: A creature with decayed is sacrificed after it attacks
players: {A: {battlefield: ["Jadar, Ghoulcaller of Nephalia"]}, B: {}}
steps:
  - {at: turn 3, attack: Zombie}
  - {at: main2, expect: [{player: B, life: 18}, {card: Zombie, count: 0}]}
