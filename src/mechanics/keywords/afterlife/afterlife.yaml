title: Afterlife leaves Spirits, and soulshift returns one that is cheap enough
players:
  A: {battlefield: [Ministrant of Obligation, Kami of Empty Graves, 2 Mountain], hand: [Pyroclasm], graveyard: [Lantern Kami]}
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Spirit, count: 2}, {card: Lantern Kami, zone: hand}]
