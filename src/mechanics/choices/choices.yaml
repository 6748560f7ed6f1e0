title: The chosen type is the permanent's own
players:
  A: {battlefield: [3 Forest, Llanowar Elves, Grizzly Bears], hand: [Adaptive Automaton], choices: [Elf]}
  B: {}
steps:
  - cast: Adaptive Automaton
  - resolve: all
  - expect: [{card: Adaptive Automaton, is: [Elf, Construct]}, {card: Llanowar Elves, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
title: The color of your choice is chosen on resolution and stays
players:
  A: {battlefield: [Mother of Runes], choices: [red]}
  B: {battlefield: [Mountain, Swamp], hand: [Shock, Disfigure]}
steps:
  - {activate: Mother of Runes, targets: [Mother of Runes]}
  - resolve: all
  - expect:
      - {card: Mother of Runes, has: protection from red}
      - {cannot: {cast: Shock, targets: [Mother of Runes]}}
      - {can: {cast: Disfigure, targets: [Mother of Runes]}}
---
title: A named card can't be cast, and others can
players:
  A: {battlefield: [Meddling Mage], choices: [Shock]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt, Shock]}
steps:
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Lightning Bolt}}]
---
title: Only the chosen anchor word's ability is there
players:
  A: {battlefield: [Citadel Siege, Grizzly Bears], choices: [Dragons]}
  B: {battlefield: [Hill Giant]}
steps:
  - at: turn 2 main2
  - expect: [{card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, tapped: true}]
---
title: The chosen player is remembered
players:
  A: {battlefield: [Black Vise], choices: [C]}
  B: {hand: [7 Island]}
  C: {hand: [7 Island]}
steps:
  - at: turn 3
  - expect: [{player: B, life: 20}, {player: C, life: 17}]
---
title: An instruction is followed once for each card type
players:
  A:
    battlefield: [2 Forest, 2 Plains, 2 Island, Swamp]
    hand: ["Atraxa, Grand Unifier"]
    library: [Shock, Lightning Bolt, Grizzly Bears, 20 Wastes]
  B: {}
steps:
  - cast: "Atraxa, Grand Unifier"
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}, {card: Lightning Bolt, zone: library}]
---
title: The chosen color is added in every zone, after devoid
players:
  A: {battlefield: [Painter's Servant, Island], hand: [Kozilek's Return], choices: [blue]}
  B: {}
steps:
  - expect: [{card: Island, is: blue}, {card: Kozilek's Return, zone: hand, is: blue, isNot: red}]
---
title: A copy makes its own choice as it enters
players:
  A: {battlefield: [Adaptive Automaton, Llanowar Elves, Grizzly Bears, 4 Island], hand: [Clone], choices: [Elf, Adaptive Automaton, Bear]}
  B: {}
steps:
  - cast: Clone
  - resolve: all
  - expect: [{card: Llanowar Elves, pt: 2/2}, {card: Grizzly Bears, pt: 3/3}]
---
title: A number that is chosen at random is one of those listed
players:
  A: {battlefield: [Haktos the Unscarred]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - expect: [{cannot: {cast: Shock, targets: [Haktos the Unscarred]}}]
---
title: Each permanent is judged by its own controller's colour
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, Watchwolf, Sol Ring], hand: [Selective Obliteration], choices: [green]}
  B: {battlefield: [Llanowar Elves, Raging Goblin], choices: [red]}
steps:
  - cast: Selective Obliteration
  - resolve: all
  - expect: [{zone: exile, count: 3}, {card: Grizzly Bears}, {card: Raging Goblin}]
---
title: Bitter Feud doubles only what passes between its two players
mana: enough
players:
  A: {battlefield: [{card: Bitter Feud, chose: [A, B]}], hand: [4 Shock]}
  B: {battlefield: [Serra Angel]}
  C: {}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [C]}
  - {cast: Shock, targets: [A]}
  - {cast: Shock, targets: [Serra Angel]}
  - resolve: all
  - expect: [{player: B, life: 16}, {player: C, life: 18}, {player: A, life: 18}, {card: Serra Angel, zone: graveyard}]
---
title: Psychic Paper renames what it equips
mana: enough
players:
  A: {battlefield: [Psychic Paper, Hill Giant], choices: [Serra Angel, Elf]}
  B: {}
steps:
  - {activate: Psychic Paper, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Serra Angel, pt: 3/3, is: Elf, isNot: Giant}]
---
title: Seal of the Guildpact takes off one for each of its colours
players:
  A: {battlefield: [{card: Seal of the Guildpact, chose: [white, blue]}, Plains, Island], hand: [Supreme Verdict, Azorius Knight-Arbiter, Drogskol Captain]}
steps:
  - expect: [{can: {cast: Drogskol Captain}}, {cannot: {cast: Azorius Knight-Arbiter}}]
