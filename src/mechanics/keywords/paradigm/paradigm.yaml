title: A paradigm spell is cast again once each turn
players:
  A: {battlefield: [5 Forest, Memnite], hand: [Germination Practicum]}
  B: {}
steps:
  - cast: Germination Practicum
  - at: turn 5 end
  - expect:
      - {card: Memnite, counters: {+1/+1: 6}}
      - {zone: exile, count: 1}
