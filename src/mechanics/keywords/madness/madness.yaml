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
