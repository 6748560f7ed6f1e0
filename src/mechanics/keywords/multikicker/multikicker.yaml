title: Multikicker counts each payment
players:
  A: {battlefield: [4 Forest], hand: [Everflowing Chalice], choices: [yes, yes, no]}
  B: {}
steps:
  - cast: Everflowing Chalice
  - resolve: all
  - expect:
      - {card: Everflowing Chalice, counters: {charge: 2}}
