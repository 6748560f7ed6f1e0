title: The chosen tier gives the size
mana: enough
players:
  A: {hand: [Vincent's Limit Break], battlefield: [Grizzly Bears]}
steps:
  - {cast: Vincent's Limit Break, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/2}]
