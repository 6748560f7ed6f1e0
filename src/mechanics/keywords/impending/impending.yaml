title: An impending permanent is no creature while it has time counters
players:
  A: {battlefield: [4 Plains], hand: [Overlord of the Mistmoors]}
  B: {}
steps:
  - {cast: Overlord of the Mistmoors, using: impending}
  - at: turn 2
  - expect:
      - {card: Overlord of the Mistmoors, isNot: creature, counters: {time: 3}}
