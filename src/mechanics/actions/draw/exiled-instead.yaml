title: Uba Mask lets a player play only what they exiled this turn
mana: enough
players:
  A: {battlefield: [Uba Mask], library: [Shock, Forest]}
  B: {library: [Opt, Forest]}
steps:
  - effect: Each player draws a card.
  - expect: [{can: {cast: Shock, by: A}}, {can: {cast: Opt, by: B}}, {cannot: {cast: Opt, by: A}}]
  - at: turn 2 upkeep
  - expect: [{cannot: {cast: Opt, by: B}}]
