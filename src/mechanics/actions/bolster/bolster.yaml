title: Bolster goes to the least toughness
players: {A: {battlefield: [3 Plains, Grizzly Bears, Bronze Sable], hand: [Honor's Reward]}, B: {}}
steps:
  - cast: Honor's Reward
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 4/3}, {card: Grizzly Bears, pt: 2/2}]
