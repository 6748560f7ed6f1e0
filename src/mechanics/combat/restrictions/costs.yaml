title: Nils charges a creature for each of its counters
players:
  A: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}, Grizzly Bears, Forest]}
  B: {battlefield: ["Nils, Discipline Enforcer"]}
steps:
  - expect: [{cannot: {attack: [Hill Giant]}}, {can: {attack: [Grizzly Bears]}}]
