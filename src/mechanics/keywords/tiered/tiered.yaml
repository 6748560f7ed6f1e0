title: A tiered spell has one mode, at that mode's cost
players:
  A: {battlefield: [3 Mountain], hand: [Fire Magic]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - expect:
      - {cannot: {cast: Fire Magic, modes: [3]}}
  - {cast: Fire Magic, modes: [2]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
