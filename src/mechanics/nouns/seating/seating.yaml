title: The player to your right is the one whose turn comes before yours
rolls: [2]
players: {A: {mana: enough, battlefield: [Bucknard's Everfull Purse]}, B: {}, C: {}}
steps:
  - activate: Bucknard's Everfull Purse
  - resolve: all
  - expect: [{card: Treasure, player: A, count: 2}, {card: Bucknard's Everfull Purse, player: C}]
