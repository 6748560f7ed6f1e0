title: Undying and persist bring a creature back once
players:
  A: {battlefield: [Young Wolf, Safehold Elite, 4 Mountain], hand: [2 Pyroclasm]}
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Young Wolf, pt: 2/2}, {card: Safehold Elite, pt: 1/1}]
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Young Wolf, zone: graveyard}, {card: Safehold Elite, zone: graveyard}]
