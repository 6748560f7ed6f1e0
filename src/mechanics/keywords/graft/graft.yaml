title: Graft moves a counter to a newcomer
players: {A: {battlefield: [Vigean Hydropon, 2 Forest], hand: [Grizzly Bears]}, B: {}}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Vigean Hydropon, pt: 4/4}]
