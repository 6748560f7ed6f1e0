title: Amassing again grows the same Army
players:
  A: {battlefield: [4 Swamp], hand: [2 Lazotep Reaver]}
  B: {}
steps:
  - cast: Lazotep Reaver
  - cast: Lazotep Reaver
  - resolve: all
  - expect: [{card: Zombie Army, count: 1, pt: 2/2}]
