title: Spectacle needs an opponent to have lost life
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Skewer the Critics]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Skewer the Critics}}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect:
      - {can: {cast: Skewer the Critics}}
