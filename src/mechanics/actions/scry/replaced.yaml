title: Eligeth draws as many cards as the scry says, though the library has fewer
players:
  A: {battlefield: ["Eligeth, Crossroads Augur"], library: [3 Forest]}
steps:
  - effect: Scry 2.
  - expect: [{zone: hand, player: A, count: 2}, {player: A, lost: false}]
  - effect: Scry 2.
  - expect: [{player: A, lost: true}]
