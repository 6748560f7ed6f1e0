title: Surge needs another spell
players:
  A: {battlefield: [2 Mountain], hand: [Memnite, Reckless Bushwhacker]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Reckless Bushwhacker}}
  - cast: Memnite
  - cast: Reckless Bushwhacker
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/1}
