title: Tyvar counts the mana of a creature that is tapped to pay
mana: enough
players:
  A: {battlefield: [Tyvar the Bellicose, Fyndhorn Elder, Llanowar Elves], hand: [Grizzly Bears]}
steps:
  - {cast: Grizzly Bears, manaFrom: [Fyndhorn Elder]}
  - resolve: all
  - expect: [{card: Fyndhorn Elder, pt: 3/3}, {card: Llanowar Elves, pt: 1/1}]
