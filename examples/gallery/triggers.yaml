title: Does Scourge of the Throne still get its second combat?
id: scourge-of-the-throne
note: Not after the defender is bolted below the most life. Dethrone checks only as it triggers, so the counter comes. The other ability checks again as it resolves.
players:
  A:
    battlefield: [Scourge of the Throne, Mountain]
    hand: [Lightning Bolt]
  B: {}
steps:
  - attack: [Scourge of the Throne]
  - {cast: Lightning Bolt, targets: [B], respond: true}
  - resolve: all
  - at: main2
  - expect: [{card: Scourge of the Throne, counters: {+1/+1: 1}, tapped: true}, {player: B, life: 11}, {cites: 603.4}]
---
title: Does Blood Artist see the creatures that die with it?
id: blood-artist-and-wrath
note: Yes, all of them and itself. An ability that triggers on dying looks back to just before it happened.
players:
  A:
    battlefield: [4 Plains, Blood Artist, Savannah Lions]
    hand: [Wrath of God]
    choices: [B, B, B]
  B:
    battlefield: [Hill Giant]
steps:
  - cast: Wrath of God
  - resolve: 1
  - resolve: all
  - expect: [{player: A, life: 23}, {player: B, life: 17}]
---
title: When does Beza compare life totals?
id: beza
note: As its ability resolves. Life is level when Beza enters, so a Bolt in response hands its controller 4 life.
players:
  A:
    battlefield: [4 Plains]
    hand: ["Beza, the Bounding Spring"]
  B:
    battlefield: [Mountain, Hill Giant]
    hand: [Lightning Bolt]
steps:
  - cast: Beza, the Bounding Spring
  - resolve: 1
  - {cast: Lightning Bolt, targets: [A], respond: true}
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: How many counters with Hardened Scales and Corpsejack Menace?
id: scales-and-corpsejack
note: Three or four. The creature's controller chooses which replacement effect applies first. Change the choice, or look under Outcomes.
players:
  A:
    battlefield: [Forest, Hardened Scales, Corpsejack Menace, Grizzly Bears]
    hand: [Battlegrowth]
  B: {}
steps:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: 1
  - expect: [{cites: 616.1}]
