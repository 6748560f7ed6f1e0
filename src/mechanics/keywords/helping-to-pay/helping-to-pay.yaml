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
---
title: Delve pays only generic mana
players: {A: {battlefield: [Island], graveyard: [8 Wastes], hand: [Treasure Cruise, Dig Through Time]}, B: {}}
steps:
  - expect: [{cannot: {cast: Dig Through Time}}]
  - cast: Treasure Cruise
  - expect: [{zone: exile, count: 7}]
---
title: Improvise taps the artifacts that are named
players: {A: {battlefield: [5 Island, Bronze Sable], hand: [Reverse Engineer], choices: [Bronze Sable]}, B: {}}
steps:
  - cast: Reverse Engineer
  - expect: [{card: Bronze Sable, tapped: true}, {card: Island, tapped: true, count: 4}]
---
title: Another player assists with generic mana
players:
  A: {battlefield: [Forest], hand: [Charging Binox], choices: [B]}
  B: {battlefield: [7 Wastes], choices: [X=7]}
steps:
  - cast: Charging Binox
  - expect: [{card: Wastes, tapped: true, count: 7}, {zone: stack, count: 1}]
