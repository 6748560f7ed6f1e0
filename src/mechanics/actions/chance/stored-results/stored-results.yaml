title: Stored results count while they are alike, and a rerolled one is replaced
rolls: [4, 4, 4, 2, 1, 4]
players: {A: {mana: enough, hand: [Centaur of Attention], choices: ["yes", "no", "no", "no", "yes", "no"]}}
steps:
  - cast: Centaur of Attention
  - resolve: all
  - expect: [{card: Centaur of Attention, pt: 6/6}]
  - {at: begin-combat, resolve: all}
  - expect: [{card: Centaur of Attention, pt: 7/7}]
