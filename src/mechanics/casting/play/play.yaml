title: Exiled cards can be played until the end of the next turn, and no longer
players:
  A: {battlefield: [3 Mountain], hand: [Reckless Impulse], library: [Shock, Forest, 10 Wastes]}
  B: {}
steps:
  - cast: Reckless Impulse
  - {play: Forest, at: turn 3}
  - expect:
      - {can: {cast: Shock}}
  - at: turn 4
  - expect:
      - {cannot: {cast: Shock}}
---
title: Only the top card of the library can be played
players:
  A: {battlefield: [Future Sight, Mountain], library: [Forest, Shock, Wastes]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Shock}}
  - play: Forest
  - expect:
      - {can: {cast: Shock}}
---
title: A spell can be cast as though it had flash only by the permission's player
players:
  A: {battlefield: [2 Forest, Vedalken Orrery], hand: [Grizzly Bears]}
  B: {battlefield: [2 Forest], hand: [Runeclaw Bear]}
steps:
  - at: end
  - expect:
      - {can: {cast: Grizzly Bears}}
      - {cannot: {cast: Runeclaw Bear}}
---
title: Each permanent type has its own permission
players:
  A: {battlefield: ["Muldrotha, the Gravetide", 4 Forest], graveyard: [Grizzly Bears, Runeclaw Bear, Sol Ring]}
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect:
      - {cannot: {cast: Runeclaw Bear}}
      - {can: {cast: Sol Ring}}
---
title: A condition on the spell is asked of what the card would be
start: turn 1 untap
players:
  A: {battlefield: [Galvanoth], library: [Lava Spike, Grizzly Bears, Memnite, 5 Wastes], choices: [yes, yes, B]}
  B: {}
steps:
  - at: turn 3 main1
  - expect:
      - {player: B, life: 17}
      - {card: Grizzly Bears, zone: hand}
---
title: Only the next spell gains the ability
players:
  A: {battlefield: [4 Forest, Memnite], hand: [Insist, 2 Grizzly Bears]}
  B: {battlefield: [4 Island], hand: [2 Counterspell]}
steps:
  - cast: Insist
  - cast: Grizzly Bears
  - {cast: Counterspell, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, count: 1}
---
title: A permission that speaks of your graveyard does not exile another player's card
players:
  A: {battlefield: [Island], hand: [Borrowed Words]}
  B: {graveyard: [Opt]}
cards:
  - {name: Borrowed Words, mana_cost: "{U}", type_line: Sorcery, oracle_text: "You may cast target instant card from a graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead."}
steps:
  - {cast: Borrowed Words, targets: [Opt]}
  - resolve: all
  - expect: [{card: Opt, zone: graveyard, player: B}, {zone: hand, player: A, count: 1}]
---
title: An ability that a permission gives to the spell lowers its cost, and no other spell's
players:
  A:
    battlefield: [Durnan of the Yawning Portal, 2 Mountain]
    hand: [Gray Ogre]
    library: [Hill Giant, 5 Island]
    choices: [Hill Giant]
  B: {}
  C: {}
steps:
  - attack: Durnan of the Yawning Portal
  - at: main2
  - expect: [{cannot: {cast: Gray Ogre}}, {can: {cast: Hill Giant}}]
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: "Possibility Technician needs a Kavu when the card is played"
mana: enough
players:
  A: {hand: [Possibility Technician], library: [Shock]}
  B: {}
steps:
  - cast: Possibility Technician
  - resolve: all
  - {effect: "Destroy all creatures."}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}]
  - {effect: "Create a 1/1 red Kavu creature token."}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{player: B, life: 18}]
