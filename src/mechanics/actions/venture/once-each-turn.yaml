title: An opponent ventures once a turn, and you as often as you are told
mana: enough
players:
  A: {battlefield: [Keen-Eared Sentry]}
  B: {choices: [Lost Mine of Phandelver, Mine Tunnels]}
steps:
  - {effect: Venture into the dungeon., by: B}
  - {effect: Venture into the dungeon., by: B}
  - resolve: all
  - expect: [{card: Treasure, count: 0}]
  - {at: turn 2, effect: Venture into the dungeon., by: B}
  - resolve: all
  - expect: [{card: Treasure}]
