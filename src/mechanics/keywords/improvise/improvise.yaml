title: Improvise taps the artifacts that are named
players: {A: {battlefield: [5 Island, Bronze Sable], hand: [Reverse Engineer], choices: [Bronze Sable]}, B: {}}
steps:
  - cast: Reverse Engineer
  - expect: [{card: Bronze Sable, tapped: true}, {card: Island, tapped: true, count: 4}]
