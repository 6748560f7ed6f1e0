title: A suspended card is cast when its last counter goes
players:
  A: {battlefield: [Mountain], hand: [Rift Bolt], choices: [yes, B]}
  B: {}
steps:
  - activate: Rift Bolt
  - expect:
      - {card: Rift Bolt, zone: exile, counters: {time: 1}}
  - at: turn 3
  - expect:
      - {player: B, life: 17}
---
title: Sinister Concierge suspends itself and its target
mana: enough
players:
  A: {battlefield: [Sinister Concierge], hand: [Shock], choices: [Grizzly Bears, yes]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, targets: [Sinister Concierge]}
  - resolve: all
  - {at: turn 3 main1}
  - expect:
      - {card: Grizzly Bears, zone: exile, counters: {time: 2}}
      - {card: Sinister Concierge, zone: exile, counters: {time: 2}}
