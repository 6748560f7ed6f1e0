title: Support targets other creatures
players: {A: {battlefield: [4 Forest, Grizzly Bears], hand: [Saddleback Lagac], choices: [Grizzly Bears]}, B: {}}
steps:
  - cast: Saddleback Lagac
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Saddleback Lagac, pt: 3/1}]
