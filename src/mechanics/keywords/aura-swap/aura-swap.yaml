title: An Aura from the hand takes the place of one with aura swap
players:
  A: {battlefield: [Memnite, {card: Arcanum Wings, attachedTo: Memnite}, 3 Island], hand: [Wild Growth, Holy Strength]}
  B: {}
steps:
  - activate: Arcanum Wings
  - resolve: all
  - expect: [{card: Memnite, pt: 2/3, lacks: flying}, {card: Arcanum Wings, zone: hand}, {card: Wild Growth, zone: hand}]
---
title: Without an Aura that could be there, nothing is swapped
players:
  A: {battlefield: [Memnite, {card: Arcanum Wings, attachedTo: Memnite}, 3 Island], hand: [Wild Growth]}
  B: {}
steps:
  - activate: Arcanum Wings
  - resolve: all
  - expect: [{card: Arcanum Wings, attachedTo: Memnite}]
