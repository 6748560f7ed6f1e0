title: Enough mana pays without tapping, for a lone player with a default opponent
players:
  A: {mana: enough, battlefield: [Mountain], hand: [Blaze, Arcum's Astrolabe, Myr Superion, Thought-Knot Seer]}
steps:
  - {cast: Blaze, x: 12, targets: [B]}
  - cast: Arcum's Astrolabe
  - cast: Myr Superion
  - resolve: all
  - expect:
      - {player: B, life: 8}
      - {player: A, mana: ""}
      - {card: Mountain, tapped: false}
      - {card: Myr Superion}
      - {can: {cast: Thought-Knot Seer}}
---
title: The default opponent takes a free name
players:
  B: {mana: enough, hand: [Shock]}
steps:
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: Enough mana is one player's, and pays only mana
players:
  A: {mana: enough, hand: [Village Rites, Ancestral Vision]}
  B: {hand: [Shock]}
steps:
  - expect: [{cannot: {cast: Shock}}, {cannot: {cast: Village Rites}}, {cannot: {cast: Ancestral Vision}}]
---
title: With enough mana for all, floating mana is spent first and optional costs are declined
mana: enough
players:
  A: {mana: "{G}", battlefield: [Forest], hand: [Grizzly Bears]}
  B: {hand: [Mana Leak]}
steps:
  - activate: Forest
  - expect: [{player: A, mana: "{G}{G}"}]
  - cast: Grizzly Bears
  - {cast: Mana Leak, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{player: A, mana: ""}, {card: Grizzly Bears, zone: graveyard}]
---
title: Enough mana pays an optional cost on a yes, and leaves convoke to the player
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Siege Wurm], choices: [Grizzly Bears, yes]}
  B: {hand: [Mana Leak]}
steps:
  - cast: Siege Wurm
  - {cast: Mana Leak, targets: [Siege Wurm], respond: true}
  - resolve: all
  - expect: [{card: Siege Wurm}, {card: Grizzly Bears, tapped: true}, {card: Llanowar Elves, tapped: false}]
---
title: Which mana was spent is a choice where a card cares, and colourless by default
mana: enough
players:
  A: {hand: [2 Etched Oracle], choices: ["{B}{W}{U}"]}
steps:
  - cast: Etched Oracle
  - cast: Etched Oracle
  - resolve: all
  - expect: [{card: Etched Oracle, pt: 3/3, count: 1}, {card: Etched Oracle, zone: graveyard}]
