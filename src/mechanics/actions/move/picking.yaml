title: "One card is taken from each graveyard"
mana: enough
players:
  A: {graveyard: [Opt, Shock]}
  B: {graveyard: [Divination, Forest]}
steps:
  - effect: "Exile an instant or sorcery card from each graveyard."
  - resolve: all
  - expect: [{zone: exile, count: 2}, {card: Divination, zone: exile}]
---
title: "Each owner shuffles once"
mana: enough
players:
  A: {graveyard: [Opt], battlefield: [Cosi's Trickster]}
  B: {graveyard: [Shock]}
steps:
  - effect: "Choose three cards in each graveyard. Their owners shuffle those cards into their libraries."
  - resolve: all
  - expect: [{zone: graveyard, count: 0}, {triggered: Cosi's Trickster, count: 1}]
---
title: "The rest go to the graveyard though Search for Blex takes none"
mana: enough
players:
  A: {hand: [Search for Blex], library: [5 Forest]}
  B: {}
steps:
  - cast: Search for Blex
  - resolve: all
  - expect: [{card: Forest, zone: graveyard, count: 5}, {player: A, life: 20}]
---
title: "Recall returns only as many as were discarded"
mana: enough
players:
  A: {hand: [Recall, Forest], graveyard: [Opt, Shock]}
  B: {}
steps:
  - {cast: Recall, x: 3}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: "Tasha's Hideous Laughter stops at twenty"
mana: enough
players:
  A: {hand: [Tasha's Hideous Laughter]}
  B: {library: [Forest, 5 Hill Giant, Opt]}
steps:
  - cast: Tasha's Hideous Laughter
  - resolve: all
  - expect: [{zone: exile, count: 6}, {card: Opt, zone: library}]
---
title: "Revival Experiment takes one card for each permanent type"
mana: enough
players:
  A: {hand: [Revival Experiment], graveyard: [2 Hill Giant, Ornithopter, Opt], choices: [Ornithopter, Hill Giant]}
  B: {}
steps:
  - cast: Revival Experiment
  - resolve: all
  - expect: [{zone: battlefield, count: 2}, {player: A, life: 14}]
---
title: "A land creature that Zimone's Experiment reveals stays on the battlefield"
mana: enough
players:
  A: {hand: [Zimone's Experiment], library: [Dryad Arbor, Hill Giant, 3 Opt], choices: [Dryad Arbor, Hill Giant]}
  B: {}
steps:
  - cast: Zimone's Experiment
  - resolve: all
  - expect: [{card: Dryad Arbor}, {card: Hill Giant, zone: hand}]
---
title: "Next of Kin follows the creature that it brings"
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Next of Kin, attachedTo: Hill Giant}], hand: [Grizzly Bears]}
  B: {}
steps:
  - effect: "Destroy all creatures."
  - at: turn 1 end
  - resolve: all
  - expect: [{card: Next of Kin, attachedTo: Grizzly Bears}]
---
title: "Thieves' Auction shares out everything, in turn"
mana: enough
players:
  A: {hand: [Thieves' Auction], battlefield: [Hill Giant, Grizzly Bears, Forest]}
  B: {}
steps:
  - cast: Thieves' Auction
  - resolve: all
  - expect: [{zone: battlefield, player: A, count: 2}, {zone: battlefield, player: B, count: 1}]
---
title: "Haldan lets only what its controller exiled be played"
mana: enough
players:
  A: {battlefield: ["Haldan, Avid Arcanist", "Pako, Arcane Retriever"], exile: [{card: Shock, counters: {fetch: 1}}]}
  B: {library: [Opt]}
steps:
  - attack: ["Pako, Arcane Retriever"]
  - resolve: all
  - expect: [{can: {cast: Opt, by: A}}, {cannot: {cast: Shock, by: A}}]
---
title: "A creature that convoked and died still spares its kind"
mana: enough
players:
  A: {hand: [Everything Comes to Dust], battlefield: [Grizzly Bears, Hill Giant], choices: [Grizzly Bears, done]}
  B: {battlefield: [Runeclaw Bear]}
steps:
  - cast: Everything Comes to Dust
  - {effect: "Destroy target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Runeclaw Bear}, {card: Hill Giant, zone: exile}]
---
title: Hurkyl takes a card only of a type that was cast
mana: enough
players:
  A: {battlefield: ["Hurkyl, Master Wizard"], hand: [Shock], library: [Sol Ring, Opt, Giant Growth, Forest, Forest, Island], choices: [Opt]}
steps:
  - {cast: Shock, targets: [B]}
  - at: end
  - expect: [{cannot: {answer: Sol Ring, by: A}}]
  - resolve: all
  - expect: [{card: Opt, zone: hand}, {zone: hand, player: A, count: 1}]
---
title: Sanar exiles a card for each colour among your permanents
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: ["Sanar, Innovative First-Year"], library: [Forest, Opt, Shock, Island], choices: [Opt, Shock]}
steps:
  - at: main1
  - resolve: all
  - expect: [{zone: exile, count: 2}, {can: {cast: Shock}}]
---
title: "Cannibalize exiles one and feeds the other"
mana: enough
players:
  A: {hand: [Cannibalize], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: Cannibalize, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, pt: 4/4}]
---
title: "Selective Adaptation sorts the cards into three"
mana: enough
players:
  A: {hand: [Selective Adaptation], library: [Storm Crow, Raging Goblin, Giant Spider, Opt, Opt, Opt, Opt]}
  B: {}
steps:
  - cast: Selective Adaptation
  - resolve: all
  - resolve: all
  - expect: [{zone: battlefield, count: 1}, {zone: hand, count: 2}, {zone: graveyard, count: 5}]
---
title: "Accumulate Wisdom takes all three with three Lessons"
mana: enough
players:
  A: {hand: [Accumulate Wisdom], graveyard: [Environmental Sciences, Environmental Sciences, Environmental Sciences]}
  B: {}
steps:
  - {cast: Accumulate Wisdom}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 3}]
---
title: "Accumulate Wisdom takes one without"
mana: enough
players:
  A: {hand: [Accumulate Wisdom]}
  B: {}
steps:
  - cast: Accumulate Wisdom
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 1}]
