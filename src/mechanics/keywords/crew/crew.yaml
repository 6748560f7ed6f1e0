title: Summoning-sick creatures crew with their total power
players:
  A: {battlefield: [Renegade Freighter, {card: Memnite, new: true}, Llanowar Elves]}
  B: {}
steps:
  - expect: [{card: Renegade Freighter, isNot: creature}]
  - activate: Renegade Freighter
  - resolve: all
  - expect: [{card: Renegade Freighter, is: creature, pt: 4/3}, {card: Memnite, tapped: true}]
---
title: Too little power can't crew
players:
  A: {battlefield: [Renegade Freighter, Memnite, {card: Hill Giant, tapped: true}]}
  B: {}
steps:
  - expect: [{cannot: {activate: Renegade Freighter}}]
---
title: A Pilot crews as though its power were greater
players:
  A: {battlefield: [Renegade Freighter, Dynamite Diver]}
  B: {}
steps:
  - activate: Renegade Freighter
  - resolve: all
  - expect: [{card: Renegade Freighter, is: creature}, {card: Dynamite Diver, pt: 1/1, tapped: true}]
