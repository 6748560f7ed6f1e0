title: Reinforce works from the hand
players: {A: {battlefield: [Plains, Grizzly Bears], hand: [Burrenton Bombardier, 2 Plains]}, B: {}}
steps:
  - expect: [{cannot: {activate: Burrenton Bombardier}}]
  - play: Plains
  - {at: turn 3, play: Plains}
  - {activate: Burrenton Bombardier, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Burrenton Bombardier, zone: graveyard}]
