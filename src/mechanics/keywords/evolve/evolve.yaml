title: Evolve needs a greater power or toughness
players: {A: {battlefield: [Experiment One, 4 Forest], hand: [2 Grizzly Bears]}, B: {}}
steps:
  - cast: Grizzly Bears
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Experiment One, pt: 2/2}, {cites: "603.4"}]
