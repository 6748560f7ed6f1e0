title: Lands of the first chosen type become the second
mana: enough
players:
  A: {hand: [Vision Charm], choices: [Forest, Swamp]}
  B: {battlefield: [Forest, Island]}
steps:
  - {cast: Vision Charm, modes: [2]}
  - resolve: all
  - expect: [{card: Forest, is: Swamp}, {card: Island, isNot: Swamp}]
