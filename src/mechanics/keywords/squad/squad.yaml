title: Squad makes a copy for each payment
players:
  A: {battlefield: [8 Plains], hand: [Ultramarines Honour Guard], choices: [yes, yes, no]}
  B: {}
steps:
  - cast: Ultramarines Honour Guard
  - resolve: all
  - expect:
      - {card: Ultramarines Honour Guard, count: 3}
