title: Wither gives counters to a creature, and a player loses life as usual
players:
  A: {battlefield: [2 Sickle Ripper]}
  B: {battlefield: [Wall of Wood]}
steps:
  - attack: [Sickle Ripper, Sickle Ripper]
  - block: [{card: Wall of Wood, attacker: Sickle Ripper}]
  - at: main2
  - expect: [{player: B, life: 18}, {card: Wall of Wood, damage: 0, counters: {-1/-1: 2}}, {cites: 702.80a}]
