title: Bloodthirst needs damage to an opponent
players: {A: {battlefield: [5 Mountain], hand: [2 Gorehorn Minotaurs, Shock, 2 Blood Ogre]}, B: {}}
steps:
  - cast: Blood Ogre
  - resolve: all
  - expect: [{card: Blood Ogre, pt: 2/2}]
  - {at: turn 3, cast: Shock, targets: [B]}
  - cast: Gorehorn Minotaurs
  - resolve: all
  - expect: [{card: Gorehorn Minotaurs, pt: 5/5}]
