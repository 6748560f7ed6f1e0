title: Transfigure finds a creature of the sacrificed one's mana value
players:
  A: {battlefield: [3 Swamp, Fleshwrither], library: [Hill Giant], choices: [Hill Giant]}
  B: {}
steps:
  - {activate: Fleshwrither, ability: transfigure}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Fleshwrither, zone: graveyard}]
