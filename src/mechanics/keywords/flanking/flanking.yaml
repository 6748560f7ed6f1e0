title: Flanking shrinks a blocker without flanking, and bushido grows a blocker
players: {A: {battlefield: [Benalish Cavalry]}, B: {battlefield: [Devoted Retainer, Benalish Cavalry], choices: []}}
steps:
  - attack: A's Benalish Cavalry
  - block: [{card: Devoted Retainer, attacker: Benalish Cavalry}, {card: B's Benalish Cavalry, attacker: Benalish Cavalry}]
  - resolve: all
  - expect: [{card: Devoted Retainer, pt: 1/1}, {card: Benalish Cavalry, player: B, pt: 2/2}]
