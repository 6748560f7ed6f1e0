title: Invigorate is paid for with an opponent's life gain
mana: enough
players:
  A: {battlefield: [Forest, Hill Giant], hand: [Invigorate]}
  B: {}
steps:
  - {cast: Invigorate, targets: [Hill Giant], using: alternative}
  - resolve: all
  - expect: [{player: B, life: 23}]
---
title: That cost can't be paid if the opponent can't gain life
mana: enough
players:
  A: {battlefield: [Forest, Hill Giant, Leyline of Punishment], hand: [Invigorate, Reverent Silence]}
  B: {}
steps:
  - expect: [{cannot: {cast: Invigorate, targets: [Hill Giant], using: alternative}}, {cannot: {cast: Reverent Silence, using: alternative}}]
