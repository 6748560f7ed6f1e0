title: Conniving gives a counter for a nonland card only
players:
  A: {battlefield: [4 Plains], hand: [2 Raffine's Informant], library: [Opt, Swamp], choices: [Opt, Swamp]}
  B: {}
steps:
  - cast: Raffine's Informant
  - cast: Raffine's Informant
  - resolve: all
  - expect: [{card: Raffine's Informant, pt: 3/2, count: 1}, {card: Raffine's Informant, pt: 2/1, count: 1}]
