title: One, two and three are sacrificed in the chosen order
mana: enough
players:
  A: {hand: [Rite of Ruin], choices: ["Land, Artifact, Creature"]}
  B: {battlefield: [4 Forest, 4 Sol Ring, 4 Grizzly Bears]}
steps:
  - {cast: Rite of Ruin}
  - resolve: all
  - expect: [{card: Forest, count: 3}, {card: Sol Ring, count: 2}, {card: Grizzly Bears, count: 1}]
