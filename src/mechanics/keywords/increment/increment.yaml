title: Increment needs more mana than the creature's power or toughness
players:
  A: {battlefield: [Ambitious Augmenter, 3 Plains, Mountain], hand: [Shock, Sacred Nectar]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{card: Ambitious Augmenter, pt: 1/1}]
  - cast: Sacred Nectar
  - resolve: all
  - expect: [{card: Ambitious Augmenter, pt: 2/2}]
