title: Scavenge goes by the card's power
players: {A: {battlefield: [6 Forest, Grizzly Bears], graveyard: [Deadbridge Goliath]}, B: {}}
steps:
  - {activate: Deadbridge Goliath, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 7/7}]
