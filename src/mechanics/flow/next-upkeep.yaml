title: An effect lasts through its controller's next upkeep, and ends with that step
start: turn 1 upkeep
players:
  A: {battlefield: [Halfdane, Swamp, Swamp], hand: [Terror]}
  B: {battlefield: [Craw Wurm]}
steps:
  - resolve: all
  - {cast: Terror, targets: [Craw Wurm]}
  - resolve: all
  - at: turn 2 main1
    expect: [{card: Halfdane, pt: 6/4}]
  - at: turn 3 upkeep
    expect: [{card: Halfdane, pt: 6/4}]
  - at: turn 3 draw
    expect: [{card: Halfdane, pt: 3/3}]
