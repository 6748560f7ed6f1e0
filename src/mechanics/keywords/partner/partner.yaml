title: Partner with lets a player fetch the other card
players:
  A: {battlefield: [3 Forest], hand: ["Pir, Imaginative Rascal"], library: [Forest, "Toothy, Imaginary Friend"], choices: [A, "yes", "Toothy, Imaginary Friend"]}
  B: {}
steps:
  - cast: Pir, Imaginative Rascal
  - resolve: all
  - expect: [{card: "Toothy, Imaginary Friend", zone: hand}]
