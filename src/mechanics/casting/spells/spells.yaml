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
---
title: Magecraft sees a copy as well as a cast
players:
  A: {battlefield: [3 Mountain, Archmage Emeritus], hand: [Shock, Reverberate]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Reverberate, targets: [Shock], respond: true}
  - resolve: all
  - expect:
      - {zone: hand, player: A, count: 3}
---
title: What was controlled as a spell was cast still counts once it is gone
players:
  A: {battlefield: [3 Swamp, Mountain, Faerie Miscreant], hand: [Faerie Fencing, Shock]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Faerie Fencing, x: 0, targets: [Hill Giant]}
  - {cast: Shock, targets: [Faerie Miscreant], respond: true}
  - resolve: all
  - expect:
      - {card: Hill Giant, zone: graveyard}
---
title: Only the first creature spell of a turn is cheaper
players:
  A: {battlefield: [Conduit of Ruin, Wastes], hand: [2 Bronze Sable]}
  B: {}
steps:
  - cast: Bronze Sable
  - resolve: all
  - expect:
      - {cannot: {cast: Bronze Sable}}
---
title: The fourth spell of a turn counts every player's spells
players:
  A: {mana: enough, battlefield: ["Erayo, Soratami Ascendant"], hand: [2 Shock], castThisTurn: 1}
  B: {castThisTurn: 1}
steps:
  - {cast: Shock, targets: [B]}
  - expect: [{zone: stack, count: 1}]
  - {cast: Shock, respond: true, targets: [B]}
  - expect: [{zone: stack, count: 3}]
