title: A player who can't scry does the rest of the spell, and nothing triggers
cards:
  - {name: Blindfold, type_line: Enchantment, oracle_text: "Your opponents can't scry."}
players:
  A: {mana: enough, battlefield: [Flamespeaker Adept], hand: [Opt], library: [Forest, Island], choices: [Forest]}
  B: {battlefield: [Blindfold]}
steps:
  - cast: Opt
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {card: Flamespeaker Adept, pt: 2/3}, {cites: 101.2}]
---
title: Forbidding opponents to scry leaves its controller free to
cards:
  - {name: Blindfold, type_line: Enchantment, oracle_text: "Your opponents can't scry."}
players:
  A: {mana: enough, battlefield: [Flamespeaker Adept, Blindfold], hand: [Opt]}
steps:
  - cast: Opt
  - resolve: all
  - expect: [{card: Flamespeaker Adept, pt: 4/3}]
---
title: A cost that includes a forbidden keyword action can't be paid
cards:
  - {name: Famine, type_line: Enchantment, oracle_text: "Players can't forage."}
  - {name: Burrow, type_line: Artifact, oracle_text: "Forage: Draw a card."}
players:
  A: {battlefield: [Burrow, Famine, Food]}
steps:
  - expect: [{cannot: {activate: Burrow}}]
  - {effect: "Destroy all enchantments."}
  - expect: [{can: {activate: Burrow}}]
---
title: A player who can't create tokens can't choose to, but still investigates
cards:
  - {name: Drought Law, type_line: Enchantment, oracle_text: "Players can't create tokens."}
players:
  A: {battlefield: [Drought Law, Erdwal Illuminator]}
steps:
  - {effect: "You may create a Treasure token. If you do, you gain 5 life."}
  - {effect: "Investigate."}
  - resolve: all
  - expect: [{player: A, life: 20}, {is: token, zone: battlefield, count: 0}, {triggered: Erdwal Illuminator}]
---
title: Only the creatures that may be goaded are, and each is one event
cards:
  - {name: Calm, type_line: Enchantment, oracle_text: "You can't goad green creatures.\nWhenever you goad a creature, you gain 1 life.\nWhenever you goad, you gain 10 life."}
players:
  A: {battlefield: [Calm]}
  B: {battlefield: [Grizzly Bears, 2 Hill Giant]}
steps:
  - {effect: "Goad all creatures."}
  - resolve: all
  - expect: [{player: A, life: 32}]
---
title: Surveilling counts for this turn only, and only for the player who did it
players:
  A: {battlefield: [Darkblade Agent]}
  B: {}
steps:
  - {effect: "Surveil 1.", by: B}
  - expect: [{card: Darkblade Agent, lacks: deathtouch}]
  - {effect: "Surveil 1."}
  - expect: [{card: Darkblade Agent, has: deathtouch}]
  - at: turn 2 main1
  - expect: [{card: Darkblade Agent, lacks: deathtouch}]
---
title: The Spirit of an endure is created like any other token
players:
  A: {battlefield: [Parallel Lives, Grizzly Bears], choices: [no]}
steps:
  - {effect: "Target creature endures 2.", targets: [Grizzly Bears]}
  - expect: [{card: Spirit, count: 2}]
---
title: A player who can't discard keeps their hand in the cleanup step
cards:
  - {name: Hoard, type_line: Enchantment, oracle_text: "You can't discard cards."}
players:
  A: {battlefield: [Hoard], hand: [9 Forest]}
steps:
  - at: turn 2 main1
  - expect: [{zone: hand, player: A, count: 9}]
---
title: A creature that dies of lethal damage was destroyed by no player
cards:
  - {name: Tally, type_line: Enchantment, oracle_text: "Whenever a player destroys a creature, you gain 1 life."}
players:
  A: {battlefield: [Tally, 2 Grizzly Bears]}
steps:
  - {effect: "~ deals 2 damage to target creature.", targets: [Grizzly Bears]}
  - {effect: "Destroy all creatures."}
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: A creature that has left still connives, and that is conniving "this way"
players:
  A: {mana: enough, hand: [Psychic Pickpocket, Shock]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Psychic Pickpocket
  - resolve: 1
  - {cast: Shock, targets: [Psychic Pickpocket], respond: true}
  - resolve: all
  - expect: [{triggered: Psychic Pickpocket, count: 2}]
---
title: A player's casting can be the cause of a trigger
players:
  A: {mana: enough, battlefield: ["Veyran, Voice of Duality"], hand: [Opt, Grizzly Bears]}
steps:
  - cast: Opt
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: "Veyran, Voice of Duality", pt: 4/4}]
