title: Blatant Thievery takes one permanent from each opponent, and must
format: free-for-all
players:
  A: {hand: [Blatant Thievery], mana: enough}
  B: {battlefield: [Hill Giant, Forest]}
  C: {battlefield: [Sol Ring]}
steps:
  - expect:
      - {cannot: {cast: Blatant Thievery, targets: [Hill Giant]}}
      - {cannot: {cast: Blatant Thievery, targets: [Hill Giant, Forest]}}
  - {cast: Blatant Thievery, targets: [Hill Giant, Sol Ring]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Sol Ring, player: A}, {card: Forest, player: B}]
---
title: Windgrace's Judgment may leave an opponent out
format: free-for-all
players:
  A: {hand: [Windgrace's Judgment], mana: enough}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Sol Ring]}
steps:
  - {cast: Windgrace's Judgment, targets: [Sol Ring]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Sol Ring, zone: graveyard}]
---
title: Luminate Primordial gives each opponent life for their own creature
format: free-for-all
players:
  A: {hand: [Luminate Primordial], mana: enough, choices: [Hill Giant, Craw Wurm]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Craw Wurm]}
steps:
  - cast: Luminate Primordial
  - resolve: all
  - expect: [{player: B, life: 23}, {player: C, life: 26}, {card: Craw Wurm, zone: exile}]
---
title: Vaevictis has each player replace their own permanent, if the top card is a permanent card
players:
  A: {battlefield: ["Vaevictis Asmadi, the Dire", Forest], library: [Craw Wurm], choices: [Forest, Hill Giant]}
  B: {battlefield: [Hill Giant], library: [Shock]}
steps:
  - attack: ["Vaevictis Asmadi, the Dire"]
  - resolve: all
  - expect:
      - {card: Forest, zone: graveyard}
      - {card: Hill Giant, zone: graveyard}
      - {card: Craw Wurm, player: A}
      - {card: Shock, zone: library}
---
title: Vaevictis's ability does nothing while a player has no permanent to target
players:
  A: {battlefield: ["Vaevictis Asmadi, the Dire", Forest]}
steps:
  - attack: ["Vaevictis Asmadi, the Dire"]
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 0}]
