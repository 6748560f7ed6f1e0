title: A tie for the most common color counts
players:
  A: {battlefield: [Halam Djinn, Grizzly Bears, Forest], hand: [Llanowar Elves]}
  B: {}
steps:
  - expect: [{card: Halam Djinn, pt: 4/3}]
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{card: Halam Djinn, pt: 6/5}]
