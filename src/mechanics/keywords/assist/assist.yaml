title: Another player assists with generic mana
players:
  A: {battlefield: [Forest], hand: [Charging Binox], choices: [B]}
  B: {battlefield: [7 Wastes], choices: [X=7]}
steps:
  - cast: Charging Binox
  - expect: [{card: Wastes, tapped: true, count: 7}, {zone: stack, count: 1}]
