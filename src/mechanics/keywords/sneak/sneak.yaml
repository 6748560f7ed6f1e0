title: Sneak returns an unblocked attacker, and only in the declare blockers step
players:
  A: {battlefield: [Island, Memnite], hand: [Donatello's Technique]}
  B: {}
steps:
  - attack: Memnite
  - expect:
      - {cannot: {cast: Donatello's Technique}}
  - {cast: Donatello's Technique, at: blockers}
  - resolve: all
  - expect:
      - {card: Memnite, zone: hand}
      - {zone: hand, player: A, count: 3}
