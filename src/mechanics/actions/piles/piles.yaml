title: An opponent makes the piles for Fact or Fiction, and its caster picks
players:
  A: {battlefield: [4 Island], hand: [Fact or Fiction], library: [Opt, Memnite, 4 Swamp], choices: [pile 1]}
  B: {choices: [Opt, Memnite]}
steps:
  - cast: Fact or Fiction
  - resolve: all
  - expect: [{player: A, zone: hand, count: 2}, {card: Swamp, zone: graveyard, count: 3}]
---
title: The rest are the others of the description that was chosen from
players:
  A: {battlefield: [6 Plains, Memnite], hand: [Divine Reckoning]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Forest], choices: [Hill Giant]}
steps:
  - cast: Divine Reckoning
  - resolve: all
  - expect: [{card: Memnite}, {card: Hill Giant}, {card: Forest}, {card: Grizzly Bears, zone: graveyard}]
---
title: Each player's chosen pile is destroyed, and their other pile is tapped
players:
  A: {mana: enough, hand: [Bend or Break], battlefield: [Forest, Island], choices: [Forest, pile 2]}
  B: {battlefield: [Swamp, Plains], choices: [Swamp, pile 1]}
steps:
  - cast: Bend or Break
  - resolve: all
  - expect: [{card: Forest, zone: graveyard}, {card: Plains, zone: graveyard}, {card: Island, tapped: true}, {card: Swamp, tapped: true}]
---
title: A spell is cast from the face-down pile that was passed over, and the rest of it go to hand
players:
  A: {mana: enough, hand: [Abstract Performance], library: [Hill Giant, 3 Forest, 4 Island], choices: ["yes"]}
  B: {choices: [pile 2]}
steps:
  - cast: Abstract Performance
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}, {card: Forest, zone: hand, count: 3}, {card: Island, zone: graveyard, count: 4}]
---
title: A draw is replaced with the top card of the shuffled pile
players: {A: {mana: enough, hand: [Parallel Thoughts], library: [7 Forest], choices: ["yes"]}}
steps:
  - cast: Parallel Thoughts
  - resolve: all
  - {effect: Draw a card.}
  - expect: [{player: A, zone: hand, count: 1}, {player: A, zone: exile, count: 6}]
---
title: Lands and free spells are played from the one pile that is picked
players:
  A: {battlefield: [2 Plains, 3 Island, 2 Swamp], hand: [Brilliant Ultimatum], library: [Hill Giant, Forest, 3 Serra Angel], choices: [pile 1, "yes", "yes"]}
  B: {choices: [Hill Giant, Forest]}
steps:
  - cast: Brilliant Ultimatum
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}, {card: Forest, zone: battlefield}, {card: Serra Angel, zone: exile, count: 3}]
