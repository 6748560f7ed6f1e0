title: Scholarship Sponsor brings each player up to the most lands
mana: enough
players:
  A: {hand: [Scholarship Sponsor], battlefield: [Forest]}
  B: {battlefield: [4 Island]}
  C: {battlefield: [3 Swamp]}
steps:
  - cast: Scholarship Sponsor
  - resolve: all
  - expect: [{card: Wastes, player: A, count: 3}, {card: Wastes, player: B, count: 0}, {card: Wastes, player: C, count: 1}]
