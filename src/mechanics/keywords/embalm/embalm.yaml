title: Embalm makes a white Zombie copy
players:
  A: {battlefield: [Plains], graveyard: [Sacred Cat]}
  B: {}
steps:
  - {activate: Sacred Cat, ability: embalm}
  - resolve: all
  - expect: [{card: Sacred Cat, pt: 1/1, is: [token, Zombie], has: lifelink}, {card: Sacred Cat, zone: exile}]
