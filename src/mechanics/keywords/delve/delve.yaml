title: Delve pays only generic mana
players: {A: {battlefield: [Island], graveyard: [8 Wastes], hand: [Treasure Cruise, Dig Through Time]}, B: {}}
steps:
  - expect: [{cannot: {cast: Dig Through Time}}]
  - cast: Treasure Cruise
  - expect: [{zone: exile, count: 7}]
