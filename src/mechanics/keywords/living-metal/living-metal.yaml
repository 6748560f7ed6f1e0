title: Living metal works only during its controller's turn
players:
  A: {battlefield: ["Ratchet, Rescue Racer"]}
  B: {}
steps:
  - expect: [{card: "Ratchet, Rescue Racer", is: creature}]
  - at: turn 2
  - expect: [{card: "Ratchet, Rescue Racer", isNot: creature}]
