title: Recover returns the card that is paid for, and exiles the other
players:
  A: {battlefield: [Mountain, 3 Swamp, Memnite], hand: [Shock], graveyard: [2 Grim Harvest], choices: ["yes"]}
  B: {}
steps:
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Grim Harvest, zone: hand, count: 1}, {card: Grim Harvest, zone: exile, count: 1}]
