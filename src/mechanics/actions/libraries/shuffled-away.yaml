title: Both creatures are shuffled away
mana: enough
players:
  A: {battlefield: [Void Stalker]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Void Stalker, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Void Stalker, zone: library}, {card: Hill Giant, zone: library}, {cites: 701.24}]
