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
title: Only the first card of a turn is a miracle
players:
  A: {battlefield: [3 Island, 2 Mountain], hand: [Divination], library: [2 Thunderous Wrath], choices: [yes, yes, B]}
  B: {}
steps:
  - cast: Divination
  - resolve: all
  - expect:
      - {player: B, life: 15}
      - {card: Thunderous Wrath, zone: hand, count: 1}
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
