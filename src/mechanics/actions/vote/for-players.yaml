title: With Mob Verdict nobody votes for themself
mana: enough
players:
  A: {hand: [Mob Verdict]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Mob Verdict}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Grizzly Bears, count: 0}, {zone: hand, player: A, count: 1}]
