title: Power-up is cheaper only in the turn in which the permanent entered
players:
  A: {battlefield: [5 Plains], hand: [Brave Brawler]}
  B: {}
steps:
  - cast: Brave Brawler
  - activate: Brave Brawler
  - resolve: all
  - expect:
      - {card: Brave Brawler, counters: {+1/+1: 2}}
