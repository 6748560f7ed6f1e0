title: Oscorp Industries can be played from the graveyard only in the turn in which it was discarded
players:
  A: {hand: [{card: Oscorp Industries, id: held}], graveyard: [{card: Oscorp Industries, id: old}]}
steps:
  - effect: Discard a card.
  - expect: [{cannot: {play: old}}]
  - play: held
  - resolve: all
  - expect: [{card: held}, {player: A, life: 18}]
