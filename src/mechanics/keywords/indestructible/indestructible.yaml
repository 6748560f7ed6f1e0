title: Indestructible survives lethal damage and destruction, but not a toughness of 0
players:
  A: {battlefield: [Mountain, 4 Swamp], hand: [Shock, Murder, Disfigure]}
  B: {battlefield: [Darksteel Myr]}
steps:
  - {cast: Shock, targets: [Darksteel Myr]}
  - {cast: Murder, targets: [Darksteel Myr]}
  - resolve: all
  - expect: [{card: Darksteel Myr, damage: 2}, {cites: 702.12b}]
  - {cast: Disfigure, targets: [Darksteel Myr]}
  - resolve: all
  - expect: [{card: Darksteel Myr, zone: graveyard}]
