title: Foraging needs three cards or a Food
players:
  A: {battlefield: [2 Swamp], hand: [Feed the Cycle], graveyard: [3 Forest]}
  B: {battlefield: [Memnite]}
steps:
  - {cast: Feed the Cycle, targets: [Memnite]}
  - expect:
      - {zone: exile, count: 3}
