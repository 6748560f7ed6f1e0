title: A Dragon can be beheld from hand
players:
  A: {battlefield: [Swamp], hand: [Caustic Exhale, Shivan Dragon]}
  B: {battlefield: [Memnite]}
steps:
  - {cast: Caustic Exhale, targets: [Memnite]}
  - expect:
      - {cites: 701.4a}
      - {card: Shivan Dragon, zone: hand}
