title: A pair lasts until one of the two leaves, and takes no third
players:
  A: {battlefield: [Trusted Forcemage, Mountain], hand: [Memnite, Ornithopter, Shock]}
  B: {}
steps:
  - cast: Memnite
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Trusted Forcemage, pt: 3/3}, {card: Memnite, pt: 2/2}, {card: Ornithopter, pt: 0/2}]
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Trusted Forcemage, pt: 2/2}]
