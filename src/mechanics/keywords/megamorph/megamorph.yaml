title: A megamorph is a nameless 2/2 until its cost is paid
players:
  A: {battlefield: [5 Forest], hand: [Den Protector], graveyard: [Shock]}
  B: {}
steps:
  - {cast: Den Protector, using: megamorph}
  - resolve: all
  - expect: [{card: face-down, pt: 2/2, is: colorless, isNot: Human}]
  - activate: face-down
  - resolve: all
  - expect: [{card: Den Protector, pt: 3/2}, {card: Shock, zone: hand}]
