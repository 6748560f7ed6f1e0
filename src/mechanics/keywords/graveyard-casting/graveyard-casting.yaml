title: A spell is exiled after flashback, even when it is returned to hand
players:
  A: {battlefield: [6 Mountain], hand: [Firebolt]}
  B: {battlefield: [2 Island], hand: [Remand]}
steps:
  - {cast: Firebolt, targets: [B]}
  - {cast: Firebolt, targets: [B], using: flashback}
  - {cast: Remand, targets: [Firebolt], respond: true}
  - resolve: all
  - expect:
      - {card: Firebolt, zone: exile}
      - {player: B, life: 18}
---
title: Granted flashback costs the card's mana cost
players:
  A: {battlefield: [2 Island, Mountain], hand: [Snapcaster Mage], graveyard: [Lightning Bolt, Shock], choices: [Lightning Bolt]}
  B: {}
steps:
  - cast: Snapcaster Mage
  - resolve: all
  - expect:
      - {cannot: {cast: Shock}}
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect:
      - {card: Lightning Bolt, zone: exile}
      - {player: B, life: 17}
---
title: Retrace can be used again, and jump-start can't
players:
  A: {battlefield: [4 Mountain, Island], graveyard: [Flame Jab, Radical Idea], hand: [2 Forest]}
  B: {}
steps:
  - {cast: Flame Jab, targets: [B]}
  - cast: Radical Idea
  - resolve: all
  - expect:
      - {card: Flame Jab, zone: graveyard}
      - {card: Radical Idea, zone: exile}
---
title: A creature that escapes has its counters
players:
  A: {battlefield: [4 Mountain], graveyard: [Phoenix of Ash, 3 Forest]}
  B: {}
steps:
  - cast: Phoenix of Ash
  - resolve: all
  - expect:
      - {card: Phoenix of Ash, counters: {+1/+1: 1}}
      - {zone: exile, count: 3}
---
title: Harmonize takes off the tapped creature's power
players:
  A: {battlefield: [4 Mountain, Hill Giant], graveyard: [Channeled Dragonfire], choices: [Hill Giant]}
  B: {}
steps:
  - {cast: Channeled Dragonfire, targets: [B]}
  - resolve: all
  - expect:
      - {card: Hill Giant, tapped: true}
      - {card: Channeled Dragonfire, zone: exile}
---
title: Mayhem needs the card to have been discarded this turn
players:
  A: {battlefield: [2 Mountain, Putrid Imp], hand: [Electro's Bolt]}
  B: {}
steps:
  - activate: Putrid Imp
  - resolve: all
  - expect:
      - {can: {cast: Electro's Bolt}}
  - at: turn 3
  - expect:
      - {cannot: {cast: Electro's Bolt}}
