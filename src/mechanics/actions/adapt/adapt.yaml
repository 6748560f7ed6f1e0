title: Adapt does nothing for a creature with a counter
players: {A: {battlefield: [Aeromunculus, 8 Tropical Island]}, B: {}}
steps:
  - activate: Aeromunculus
  - activate: Aeromunculus
  - resolve: all
  - expect: [{card: Aeromunculus, pt: 3/4}]
