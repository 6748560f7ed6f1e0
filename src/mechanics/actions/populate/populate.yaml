title: Populating copies a token, and does nothing without one
players:
  A: {battlefield: [4 Plains, Grizzly Bears], hand: [2 Wake the Reflections, Raise the Alarm]}
  B: {}
steps:
  - cast: Wake the Reflections
  - cast: Raise the Alarm
  - cast: Wake the Reflections
  - resolve: all
  - expect: [{card: Soldier, count: 3}, {card: Grizzly Bears, count: 1}]
