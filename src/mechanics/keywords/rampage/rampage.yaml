title: Rampage counts blockers beyond the first, and afflict triggers once
players: {A: {battlefield: [Craw Giant, Khenra Eternal]}, B: {battlefield: [5 Grizzly Bears]}}
steps:
  - attack: [Craw Giant, Khenra Eternal]
  - block:
      - {card: Grizzly Bears, attacker: Craw Giant}
      - {card: Grizzly Bears, attacker: Craw Giant}
      - {card: Grizzly Bears, attacker: Craw Giant}
      - {card: Grizzly Bears, attacker: Khenra Eternal}
      - {card: Grizzly Bears, attacker: Khenra Eternal}
  - resolve: all
  - expect: [{card: Craw Giant, pt: 10/8}, {player: B, life: 19}]
