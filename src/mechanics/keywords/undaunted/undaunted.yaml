title: Undaunted counts opponents
players:
  A: {battlefield: [5 Plains], hand: [Sublime Exhalation]}
  B: {}
  C: {life: 20}
steps:
  - expect:
      - {can: {cast: Sublime Exhalation}}
