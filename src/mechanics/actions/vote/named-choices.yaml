title: A vote may be for a name of several words
mana: enough
players:
  A: {hand: [Travel Through Caradhras], graveyard: [Shock], choices: [redhorn pass]}
  B: {choices: [mines of moria]}
steps:
  - cast: Travel Through Caradhras
  - resolve: all
  - expect: [{card: Wastes, tapped: true, count: 1}, {card: Shock, zone: hand}]
