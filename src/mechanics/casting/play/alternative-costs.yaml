title: Dream Halls takes a card that shares a colour with the spell
players:
  A: {battlefield: [Dream Halls], hand: [Hill Giant, Shock, Grizzly Bears]}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}]
  - {cast: Hill Giant}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Shock, zone: graveyard}]
---
title: Demon of Fate's Design serves once a turn, and is no permission
players:
  A: {battlefield: [Demon of Fate's Design], hand: [2 Glorious Anthem], graveyard: [Pacifism]}
steps:
  - expect: [{cannot: {cast: Pacifism}}]
  - {cast: Glorious Anthem}
  - resolve: all
  - expect: [{player: A, life: 17}, {cannot: {cast: Glorious Anthem}}]
---
title: Marshland Bloodcaster's offer is gone after the next spell, used or not
players:
  A: {battlefield: [Marshland Bloodcaster, 2 Swamp], hand: [Ornithopter, Hill Giant]}
steps:
  - {activate: Marshland Bloodcaster}
  - resolve: all
  - expect: [{can: {cast: Hill Giant}}]
  - {cast: Ornithopter, using: normal}
  - resolve: all
  - expect: [{cannot: {cast: Hill Giant}}]
---
title: Weftwalking frees only the active player's first spell
players:
  A: {battlefield: [Weftwalking], hand: [2 Hill Giant]}
  B: {hand: [Shock]}
steps:
  - expect: [{cannot: {cast: Shock, by: B}}]
  - {cast: Hill Giant}
  - resolve: all
  - expect: [{cannot: {cast: Hill Giant}}]
---
title: The Face of Boe casts a spell for its suspend cost
players:
  A: {battlefield: [The Face of Boe, Island], hand: [Ancestral Vision]}
steps:
  - {activate: The Face of Boe}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}, {card: Island, tapped: true}]
---
title: The Face of Boe's suspend cost must be paid
players:
  A: {battlefield: [The Face of Boe], hand: [Ancestral Vision]}
steps:
  - {activate: The Face of Boe}
  - resolve: all
  - expect: [{card: Ancestral Vision, zone: hand}]
---
title: Uphill Battle taps creatures that are cast or played, and no others
players:
  A: {mana: enough, hand: [Hill Giant, Dryad Arbor, Raise the Alarm]}
  B: {battlefield: [Uphill Battle]}
steps:
  - {play: Dryad Arbor}
  - {cast: Hill Giant}
  - {cast: Raise the Alarm}
  - resolve: all
  - expect: [{card: Hill Giant, tapped: true}, {card: Dryad Arbor, tapped: true}, {card: Soldier, tapped: false, count: 2}]
