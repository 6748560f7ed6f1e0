title: Lightning Bolt does not kill a 2/3 Tarmogoyf if it is the first instant
note: The Bolt is in the graveyard before state-based actions look at the damage.
players:
  A:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
    graveyard: [Forest, Divination]
  B:
    battlefield: [Tarmogoyf]
steps:
  - expect: [{card: Tarmogoyf, pt: 2/3}]
  - {cast: Lightning Bolt, targets: [Tarmogoyf]}
  - resolve: all
  - expect: [{card: Tarmogoyf, pt: 3/4, damage: 3}]
