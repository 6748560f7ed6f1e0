title: Each spree mode adds its cost
players:
  A: {battlefield: [3 Swamp], hand: [Insatiable Avarice]}
  B: {}
steps:
  - expect:
      - {can: {cast: Insatiable Avarice, modes: [1]}}
      - {can: {cast: Insatiable Avarice, modes: [2]}}
      - {cannot: {cast: Insatiable Avarice, modes: [1, 2]}}
