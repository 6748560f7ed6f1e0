title: The ability is gained only once
mana: enough
players:
  A: {battlefield: [2 Musician]}
  B: {battlefield: [Hill Giant], choices: [yes]}
steps:
  - {activate: Musician, targets: [Hill Giant]}
  - {activate: Musician, targets: [Hill Giant]}
  - {at: turn 2 main1}
  - expect: [{card: Hill Giant, counters: {music: 2}}, {triggered: Hill Giant, count: 1}]
