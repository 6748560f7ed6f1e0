title: Cultivate shares out the two lands that it finds
players:
  A: {battlefield: [3 Forest], hand: [Cultivate], library: [Opt, Swamp, Plains], choices: [Swamp, Plains, Plains]}
  B: {}
steps:
  - cast: Cultivate
  - resolve: all
  - expect: [{card: Plains, tapped: true}, {card: Swamp, zone: hand}]
---
title: Aven Mindcensor hides all but the top four cards
players:
  A: {battlefield: [2 Swamp], hand: [Demonic Tutor], library: [4 Forest, Opt], choices: [Opt]}
  B: {battlefield: [Aven Mindcensor]}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {card: Opt, zone: library}]
---
title: What Vampiric Tutor finds is on top after the shuffle
players:
  A: {battlefield: [Swamp, Island], hand: [Vampiric Tutor, Reach Through Mists], library: [20 Forest, Opt], choices: [Opt]}
  B: {}
steps:
  - cast: Vampiric Tutor
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{card: Opt, zone: hand}]
---
title: Ob Nixilis punishes an opponent's search of their own library, and Cosi's Trickster sees the shuffle
players:
  A: {battlefield: [2 Swamp, Memnite], hand: [Demonic Tutor]}
  B: {battlefield: ["Ob Nixilis, Unshackled", Cosi's Trickster]}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{player: A, life: 10}, {card: Memnite, zone: graveyard}, {card: Cosi's Trickster, pt: 2/2}]
---
title: Nothing is found while libraries can't be searched
players:
  A: {battlefield: [2 Swamp], hand: [Demonic Tutor]}
  B: {battlefield: [Stranglehold]}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{player: A, zone: hand, count: 0}]
---
title: A player who finds the card in the graveyard may have searched the library too
players:
  A: {battlefield: [5 Plains], hand: [Seeker], graveyard: [Opt], choices: [Opt, library]}
  B: {}
cards:
  - {name: Seeker, mana_cost: "{W}", type_line: Sorcery, oracle_text: "Search your library and/or graveyard for a card named Opt, reveal it, and put it into your hand. If you search your library this way, shuffle."}
steps:
  - cast: Seeker
  - resolve: all
  - expect: [{card: Opt, zone: hand}, {cites: 701.24a}]
---
title: Searches for several permanents of one name find different cards
players:
  A: {battlefield: [9 Island], hand: [Dichotomancy], choices: [Grizzly Bears, Grizzly Bears]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true, count: 2}], library: [3 Grizzly Bears]}
steps:
  - {cast: Dichotomancy, targets: [B]}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A, count: 2}, {zone: library, player: B, count: 1}]
---
title: An unanswered search for two kinds of card finds both, in the right library
mana: enough
players:
  A: {battlefield: [Krosan Verge], library: [Grizzly Bears, Savannah, Forest]}
  B: {library: [Plains]}
steps:
  - {activate: Krosan Verge, ability: "{2}"}
  - resolve: all
  - expect: [{card: Savannah}, {card: Forest}]
---
title: A card that suits several parts of a search is found once, and kept for the part that needs it
mana: enough
players:
  A: {hand: [Conflux], library: [Lightning Helix, Serra Angel, Grizzly Bears]}
  B: {}
steps:
  - {cast: Conflux}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 3}]
---
title: A search for several kinds of card sees only the top four under Aven Mindcensor
mana: enough
players:
  A: {battlefield: [Gem of Becoming], library: [Island, 3 Grizzly Bears, Swamp]}
  B: {battlefield: [Aven Mindcensor]}
steps:
  - {activate: Gem of Becoming}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 1}]
---
title: A card for each permanent that was destroyed is found in one search
mana: enough
players:
  A: {hand: [Sylvan Primordial], library: [3 Forest], choices: [Island, Swamp]}
  B: {battlefield: [Island, "Ob Nixilis, Unshackled"]}
  C: {battlefield: [Swamp]}
steps:
  - cast: Sylvan Primordial
  - resolve: all
  - expect: [{card: Forest, tapped: true, count: 2}, {player: A, life: 10}]
---
title: "Tallowisp finds only a plain enchant creature"
mana: enough
players:
  A: {battlefield: [Tallowisp], hand: [Lava Spike], library: [Wild Growth, Dying Wish, Pacifism]}
  B: {}
steps:
  - {cast: Lava Spike, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{card: Pacifism, zone: hand}]
