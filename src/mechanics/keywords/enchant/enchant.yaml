title: An Aura goes when its creature no longer fits its enchant ability
players:
  A: {battlefield: [Memnite, {card: Dying Wish, attachedTo: Memnite}]}
  B: {battlefield: [4 Island], hand: [Ray of Command]}
steps:
  - {cast: Ray of Command, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Dying Wish, zone: graveyard}]
