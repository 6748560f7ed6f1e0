title: Under Rest in Peace nothing dies
players:
  A: {battlefield: [Mountain, Rest in Peace], hand: [Shock]}
  B: {battlefield: [Doomed Traveler]}
steps:
  - {cast: Shock, targets: [Doomed Traveler]}
  - resolve: all
  - expect: [{card: Doomed Traveler, zone: exile}, {card: Shock, zone: exile}, {card: Spirit, count: 0}]
---
title: Darksteel Colossus is shuffled away even from a hand
players:
  A: {battlefield: [3 Swamp], hand: [Mind Rot]}
  B: {hand: [Darksteel Colossus]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Darksteel Colossus, zone: library}]
---
title: Mox Diamond never enters without a land to discard
players:
  A: {hand: [2 Mox Diamond, Forest]}
  B: {}
steps:
  - cast: Mox Diamond
  - cast: Mox Diamond
  - resolve: all
  - expect: [{card: Mox Diamond, count: 1}, {card: Mox Diamond, zone: graveyard, count: 1}, {card: Forest, zone: graveyard}]
---
title: Tokens that would enter under Hallowed Moonlight never do
players:
  A: {battlefield: [4 Plains, Soul Warden], hand: [Hallowed Moonlight, Raise the Alarm]}
  B: {}
steps:
  - cast: Hallowed Moonlight
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{card: Soldier, count: 0}, {player: A, life: 20}]
---
title: An opponent's creature is not a card put into your graveyard this way
players:
  A: {battlefield: [5 Plains], hand: [Starfall Invocation], choices: [yes]}
  B: {battlefield: [Grizzly Bears], library: [Island]}
steps:
  - cast: Starfall Invocation
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B, zone: graveyard}, {card: Island, player: B, zone: hand}]
---
title: Another Desert returned this way is one other than the source
players:
  A: {battlefield: [Desert], hand: [Arid Archway], library: [Opt, Forest], choices: [Desert, Opt]}
  B: {}
steps:
  - play: Arid Archway
  - resolve: all
  - expect: [{card: Desert, zone: hand}, {card: Opt, zone: graveyard}]
---
title: A Desert that returns itself is not another Desert
players:
  A: {hand: [Arid Archway], library: [Opt, Forest], choices: [Arid Archway, Opt]}
  B: {}
steps:
  - play: Arid Archway
  - resolve: all
  - expect: [{card: Arid Archway, zone: hand}, {zone: graveyard, count: 0}]
---
title: That card is the one revealed, where it could be revealed or chosen
players:
  A: {battlefield: ["Karn, the Great Creator"], sideboard: [Ornithopter]}
  B: {}
steps:
  - {activate: "Karn, the Great Creator", ability: "-2"}
  - resolve: all
  - expect: [{card: Ornithopter, zone: hand}]
---
title: That card is the one chosen, where it could be revealed or chosen
players:
  A: {battlefield: ["Karn, the Great Creator"], exile: [Ornithopter]}
  B: {}
steps:
  - {activate: "Karn, the Great Creator", ability: "-2"}
  - resolve: all
  - expect: [{card: Ornithopter, zone: hand}]
---
title: A card returned to an opponent's hand is not returned to yours
players:
  A:
    battlefield: [4 Island, 3 Mountain, Ornithopter]
    hand: [Act of Treason, Paradoxical Outcome]
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - {cast: Paradoxical Outcome, targets: [Grizzly Bears, Ornithopter]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand, player: B}, {card: Wastes, zone: hand, player: A, count: 1}]
---
title: An ability for when its card isn't on the battlefield functions everywhere else
players:
  A: {battlefield: [2 Swamp, 2 Forest], graveyard: ["Grist, the Hunger Tide"], hand: [Raise Dead]}
  B: {}
steps:
  - {cast: Raise Dead, targets: ["Grist, the Hunger Tide"]}
  - cast: "Grist, the Hunger Tide"
  - expect: [{card: "Grist, the Hunger Tide", zone: stack, is: [Creature, Insect]}]
  - resolve: all
  - expect: [{card: "Grist, the Hunger Tide", isNot: Creature, counters: {loyalty: 3}}]
---
title: What replaces only the way to the graveyard no longer applies once the card is being exiled
players:
  A: {battlefield: [Rest in Peace], hand: [Mind Rot], mana: "{B}{B}{B}"}
  B: {hand: [Loxodon Smiter, Fiery Temper], battlefield: [Mountain], choices: [Loxodon Smiter, Fiery Temper, Rest in Peace, Rest in Peace]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Loxodon Smiter, zone: exile}, {card: Fiery Temper, zone: exile}, {card: Mountain, tapped: false}]
---
title: A discarded card is assumed to follow its own replacement effect
players:
  A: {battlefield: [Rest in Peace], hand: [Mind Rot], mana: "{B}{B}{B}"}
  B: {hand: [Loxodon Smiter]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Loxodon Smiter}]
---
title: A token that has left the battlefield can't be moved again for an "if you do"
cards:
  - {name: Final Honours, type_line: Sorcery, mana_cost: "{1}", oracle_text: "Destroy target creature. You may exile it. If you do, you gain 5 life."}
players:
  A: {hand: [2 Final Honours], mana: "{B}{B}"}
  B: {battlefield: [{card: Hill Giant, token: true}, Grizzly Bears]}
steps:
  - {cast: Final Honours, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: A, life: 20}]
  - {cast: Final Honours, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: A, life: 25}]
---
title: A token that was returned to a hand is not discarded, and does not dredge from a graveyard
cards:
  - {name: Rough Justice, type_line: Sorcery, mana_cost: "{1}", oracle_text: "Destroy target creature. Draw a card."}
players:
  A: {battlefield: [{card: Golgari Brownscale, token: true}, {card: Memnite, token: true}], hand: [Rough Justice, Recoil], mana: "{B}{B}{B}{U}{U}", library: [Island, 5 Swamp]}
  B: {}
steps:
  - {cast: Rough Justice, targets: [Golgari Brownscale]}
  - resolve: all
  - expect: [{card: Island, zone: hand}]
  - {cast: Recoil, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Island, zone: graveyard}]
