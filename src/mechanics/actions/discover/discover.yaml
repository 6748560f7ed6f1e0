title: A discovered card that is not cast goes to hand
players:
  A: {battlefield: [4 Mountain], hand: [Geological Appraiser], library: [Hill Giant, Grizzly Bears], choices: [no]}
  B: {}
steps:
  - cast: Geological Appraiser
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: hand}
      - {card: Hill Giant, zone: library}
