title: Web-slinging returns a tapped creature
players:
  A: {battlefield: [Plains, {card: Memnite, tapped: true}], hand: ["Spider-Man, Web-Slinger"]}
  B: {}
steps:
  - cast: Spider-Man, Web-Slinger
  - expect:
      - {card: Memnite, zone: hand}
