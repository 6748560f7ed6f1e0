title: Teamwork taps creatures with enough power
players:
  A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Repulsor Blast], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Repulsor Blast, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, tapped: true}
      - {player: B, life: 18}
