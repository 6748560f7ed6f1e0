title: Fabricate makes Servos if the counters are declined
players: {A: {battlefield: [3 Swamp], hand: [Weaponcraft Enthusiast], choices: ["no"]}, B: {}}
steps:
  - cast: Weaponcraft Enthusiast
  - resolve: all
  - expect: [{card: Servo, count: 2}, {card: Weaponcraft Enthusiast, pt: 0/1}]
