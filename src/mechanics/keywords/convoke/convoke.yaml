title: Convoke taps as few creatures as are needed, and they pay only their own colours
players: {A: {battlefield: [3 Grizzly Bears, 2 Mountain], hand: [Stoke the Flames, Devouring Light]}, B: {}}
steps:
  - {cast: Stoke the Flames, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Grizzly Bears, tapped: true, count: 2}, {cites: 702.51a}]
---
title: Green creatures can't convoke red mana
players: {A: {battlefield: [4 Grizzly Bears, Mountain], hand: [Stoke the Flames]}, B: {}}
steps:
  - expect: [{cannot: {cast: Stoke the Flames}}]
