title: Monstrosity works once, and its trigger knows X
players: {A: {battlefield: [Hydra Broodmaster, 10 Forest]}, B: {}}
steps:
  - {activate: Hydra Broodmaster, x: 2}
  - {activate: Hydra Broodmaster, x: 2}
  - resolve: all
  - expect: [{card: Hydra Broodmaster, pt: 9/9}, {card: Hydra, pt: 2/2, count: 2}]
