title: A sorcery can't be cast in response, but an instant can
players:
  A: {battlefield: [4 Mountain], hand: [Lightning Bolt, Lava Spike, Shock]}
  B: {}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - expect:
      - {cannot: {cast: Lava Spike}}
      - {can: {cast: Shock}}
---
title: A player plays one land a turn, and a second with Exploration
players:
  A: {battlefield: [Exploration], hand: [Forest, Island, Swamp]}
  B: {}
steps:
  - play: Forest
  - play: Island
  - {play: Swamp, attempt: true}
  - expect:
      - {card: Swamp, zone: hand}
      - {cites: 305.2}
---
title: A new creature can't tap for its own ability
players:
  A: {battlefield: [{card: Prodigal Sorcerer, new: true}]}
  B: {}
steps:
  - {activate: Prodigal Sorcerer, targets: [B], attempt: true}
  - expect:
      - {cites: 302.6}
      - {cites: 602.5a}
      - {cites: 107.5}
      - {player: B, life: 20}
---
title: One loyalty ability a turn, and only with the loyalty for it
players:
  A: {battlefield: [Jace Beleren]}
  B: {}
steps:
  - expect:
      - {cannot: {activate: Jace Beleren, ability: "-10"}}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect:
      - {card: Jace Beleren, counters: {loyalty: 5}}
      - {cannot: {activate: Jace Beleren, ability: "-1"}}
---
title: A card can't be discarded to pay for itself
players:
  A: {battlefield: [2 Mountain], hand: [Tormenting Voice]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Tormenting Voice}}
---
title: A land that can't enter the battlefield can't be played, and another can
players:
  A: {battlefield: [Crucible of Worlds], graveyard: [Dryad Arbor, Forest]}
  B: {battlefield: [Grafdigger's Cage]}
steps:
  - expect:
      - {cannot: {play: Dryad Arbor}}
  - {play: Forest}
  - expect:
      - {card: Forest, zone: battlefield}
