title: An earthbent land comes back tapped, and only a land
players:
  A: {battlefield: [4 Forest, Island], hand: [Earthbending Lesson]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
steps:
  - {cast: Earthbending Lesson, targets: [Island]}
  - resolve: all
  - expect: [{card: Island, is: [land, creature], pt: 4/4, has: haste}]
  - {cast: Murder, targets: [Island]}
  - resolve: all
  - expect: [{card: Island, tapped: true, isNot: creature}]
