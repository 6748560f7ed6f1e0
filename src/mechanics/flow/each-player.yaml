title: The Second Doctor stops only the opponent who drew from attacking, in that player's own turn
format: free-for-all
players:
  A: {battlefield: [The Second Doctor], choices: [no]}
  B: {battlefield: [Hill Giant], choices: [no]}
  C: {battlefield: [Craw Wurm], choices: [yes]}
steps:
  - at: turn 2 main1
  - expect: [{can: {attack: [{card: Hill Giant, defender: A}]}}]
  - at: turn 3 main1
  - expect:
      - {cannot: {attack: [{card: Craw Wurm, defender: A}]}}
      - {can: {attack: [{card: Craw Wurm, defender: B}]}}
---
title: Sheltering Prayers counts each player's own lands
players:
  A: {battlefield: [Sheltering Prayers, 4 Plains]}
  B: {battlefield: [3 Forest]}
steps:
  - expect: [{card: Plains, lacks: shroud}, {card: Forest, has: shroud, count: 3}]
---
title: "Decoy Gambit has its caster draw"
mana: enough
players:
  A: {hand: [Decoy Gambit]}
  B: {battlefield: [Hill Giant], choices: [yes]}
steps:
  - {cast: Decoy Gambit, targets: [Hill Giant]}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}, {card: Hill Giant}]
