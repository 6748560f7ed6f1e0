title: A cast trigger sees only its own sort of spell
players:
  A: {battlefield: [Guttersnipe, Mountain], hand: [Shock, Memnite]}
  B: {}
steps:
  - cast: Memnite
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 16}
---
title: Becoming the target of a spell triggers, and of an ability does not
players:
  A: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Shock]}
  B: {battlefield: [Bonecrusher Giant]}
steps:
  - {activate: Prodigal Sorcerer, targets: [Bonecrusher Giant]}
  - {cast: Shock, targets: [Bonecrusher Giant]}
  - resolve: all
  - expect:
      - {player: A, life: 18}
---
title: A place that follows both a land and a spell is said of both
start: turn 1 end
players:
  A: {battlefield: [Shadow of the Goblin], hand: [Mountain]}
  B: {}
steps:
  - {play: Mountain, at: turn 3, attempt: true}
  - resolve: all
  - expect:
      - {player: B, life: 20}
