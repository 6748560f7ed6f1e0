title: Transmute finds a card of the same mana value, and no other
players:
  A: {battlefield: [3 Island], hand: [Muddle the Mixture], library: [Opt, Grizzly Bears], choices: [Opt, Grizzly Bears]}
  B: {}
steps:
  - {activate: Muddle the Mixture, ability: transmute}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}, {card: Opt, zone: library}]
