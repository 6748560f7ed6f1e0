title: Echo is due once
players: {A: {battlefield: [2 Forest], hand: [Albino Troll], choices: ["yes"]}, B: {}}
steps:
  - cast: Albino Troll
  - {at: turn 3, expect: [{card: Forest, tapped: true, count: 2}]}
  - {at: turn 5, expect: [{card: Albino Troll, count: 1}, {card: Forest, tapped: true, count: 0}]}
