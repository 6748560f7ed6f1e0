title: Eternalize makes a black 4/4 Zombie copy
players:
  A: {battlefield: [5 Plains], graveyard: [Adorned Pouncer]}
  B: {}
steps:
  - {activate: Adorned Pouncer, ability: eternalize}
  - resolve: all
  - expect: [{card: Adorned Pouncer, pt: 4/4, is: [token, black, Zombie, Cat], isNot: white}]
