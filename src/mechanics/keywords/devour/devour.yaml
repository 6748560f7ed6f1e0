title: Devour counts what it ate
players: {A: {battlefield: [5 Taiga, 2 Grizzly Bears], hand: [Skullmulcher], choices: [Grizzly Bears, Grizzly Bears]}, B: {}}
steps:
  - cast: Skullmulcher
  - resolve: all
  - expect: [{card: Skullmulcher, pt: 5/5}, {player: A, zone: hand, count: 2}]
