title: A static ability of a spell works while the spell is on the stack
mana: enough
players:
  A: {hand: [Torrent of Lava]}
  B: {battlefield: [Grizzly Bears, Runeclaw Bear]}
steps:
  - {cast: Torrent of Lava, x: 2}
  - {activate: Grizzly Bears, respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 1}, {card: Runeclaw Bear, zone: graveyard}]
