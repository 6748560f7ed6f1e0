title: Creatures that count by the same words each count their own controller's permanents
mana: enough
players:
  A: {battlefield: [2 Nim Lasher, Ornithopter]}
  B: {battlefield: [Nim Lasher, 3 Sol Ring]}
steps:
  - resolve: all
  - expect: [{card: Nim Lasher, player: A, pt: 2/1, count: 2}, {card: Nim Lasher, player: B, pt: 4/1}]
