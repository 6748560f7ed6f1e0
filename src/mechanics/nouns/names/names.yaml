title: What enters destroys the others of its name, unless it is a basic land
mana: enough
players:
  A: {battlefield: [Eye of Singularity, Forest], hand: [Grizzly Bears, Forest]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {play: Forest}
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Forest, count: 2}, {card: Grizzly Bears, player: A}, {card: Grizzly Bears, player: B, zone: graveyard}]
