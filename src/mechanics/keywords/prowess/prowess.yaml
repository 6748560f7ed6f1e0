title: Prowess triggers on a noncreature spell only
players:
  A: {battlefield: [Monastery Swiftspear, Mountain, Forest], hand: [Shock, Llanowar Elves]}
  B: {}
steps:
  - cast: Llanowar Elves
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{card: Monastery Swiftspear, pt: 2/3}, {cites: 702.108a}]
