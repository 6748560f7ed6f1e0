title: An offering pays part of the cost and allows casting at any time
players:
  A: {battlefield: [5 Swamp, Kuro's Taken], hand: [Patron of the Nezumi]}
  B: {}
steps:
  - {cast: Patron of the Nezumi, at: end}
  - expect:
      - {card: Kuro's Taken, zone: graveyard}
