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
