title: Evolve needs a greater power or toughness
players: {A: {battlefield: [Experiment One, 4 Forest], hand: [2 Grizzly Bears]}, B: {}}
steps:
  - cast: Grizzly Bears
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Experiment One, pt: 2/2}, {cites: "603.4"}]
---
title: A trigger on its own evolving does not see another creature evolve
mana: enough
players: {A: {battlefield: [Renegade Krasis, Cloudfin Raptor], hand: [Grizzly Bears]}}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Cloudfin Raptor, counters: {+1/+1: 1}}, {card: Renegade Krasis, pt: 3/2}]
---
title: A trigger on its own evolving sees that
mana: enough
players: {A: {battlefield: [Renegade Krasis, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Craw Wurm]}}
steps:
  - cast: Craw Wurm
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 2}}, {card: Renegade Krasis, pt: 4/3}]
