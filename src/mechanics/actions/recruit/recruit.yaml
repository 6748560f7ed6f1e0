title: Recruiting makes a Soldier for a nonland card only
players:
  A: {battlefield: [10 Plains], hand: [2 Esgaroth Garrison], library: [Opt, Swamp], choices: [Opt, Swamp]}
  B: {}
steps:
  - cast: Esgaroth Garrison
  - cast: Esgaroth Garrison
  - resolve: all
  - expect: [{card: Human Soldier, count: 1}, {player: A, zone: graveyard, count: 2}]
