title: Escalate is paid for each mode after the first
players:
  A: {battlefield: [2 Plains], hand: [Blessed Alliance]}
  B: {}
steps:
  - expect:
      - {can: {cast: Blessed Alliance, modes: [1]}}
      - {cannot: {cast: Blessed Alliance, modes: [1, 2]}}
