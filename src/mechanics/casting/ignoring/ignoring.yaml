title: Paying for Leonin Arbiter frees one player for one turn
players:
  A: {mana: enough, battlefield: [2 Evolving Wilds], library: [3 Forest]}
  B: {battlefield: [Leonin Arbiter, Evolving Wilds], library: [3 Island]}
steps:
  - {activate: Leonin Arbiter, by: A}
  - {activate: A's Evolving Wilds}
  - {activate: B's Evolving Wilds}
  - resolve: all
  - expect: [{card: Forest, count: 1}, {card: Island, count: 0}]
  - {at: turn 2, activate: A's Evolving Wilds}
  - resolve: all
  - expect: [{card: Forest, count: 1}]
