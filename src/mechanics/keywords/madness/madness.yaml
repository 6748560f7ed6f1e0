title: A card with madness is cast when discarded, or else goes to the graveyard
players:
  A: {battlefield: [Mountain, Putrid Imp], hand: [2 Fiery Temper], choices: [Fiery Temper, yes, B]}
  B: {}
steps:
  - activate: Putrid Imp
  - activate: Putrid Imp
  - resolve: all
  - expect:
      - {player: B, life: 17}
      - {card: Fiery Temper, zone: graveyard, count: 2}
---
title: A discard trigger finds the card that madness put into the graveyard
players:
  A: {battlefield: [Necropotence, Putrid Imp], hand: [Fiery Temper], choices: [{trigger: Necropotence}]}
  B: {}
steps:
  - activate: Putrid Imp
  - resolve: all
  - expect: [{card: Fiery Temper, zone: exile}]
---
title: A discard trigger does not find the card that was cast with madness
players:
  A: {battlefield: [Necropotence, Putrid Imp, Mountain], hand: [Fiery Temper], choices: [{trigger: Necropotence}, yes, B]}
  B: {}
steps:
  - activate: Putrid Imp
  - resolve: all
  - expect: [{card: Fiery Temper, zone: graveyard}, {player: B, life: 17}]
