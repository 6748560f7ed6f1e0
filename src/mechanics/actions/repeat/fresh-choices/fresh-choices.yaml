title: The last card that could be chosen is returned
mana: enough
players:
  A: {hand: [Shrouded Lore], graveyard: [Shock, Hill Giant], choices: [yes, yes, no]}
  B: {choices: [Shock]}
steps:
  - {cast: Shrouded Lore, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}, {card: Shock, zone: graveyard}]
