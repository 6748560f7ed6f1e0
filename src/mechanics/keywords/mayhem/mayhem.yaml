title: Mayhem needs the card to have been discarded this turn
players:
  A: {battlefield: [2 Mountain, Putrid Imp], hand: [Electro's Bolt]}
  B: {}
steps:
  - activate: Putrid Imp
  - resolve: all
  - expect:
      - {can: {cast: Electro's Bolt}}
  - at: turn 3
  - expect:
      - {cannot: {cast: Electro's Bolt}}
