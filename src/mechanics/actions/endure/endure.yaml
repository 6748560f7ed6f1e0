title: Enduring makes a Spirit if the counters are declined
players: {A: {battlefield: [2 Plains], hand: [Fortress Kin-Guard], choices: ["no"]}, B: {}}
steps:
  - cast: Fortress Kin-Guard
  - resolve: all
  - expect: [{card: Spirit, pt: 1/1, is: white}]
