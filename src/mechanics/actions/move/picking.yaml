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
