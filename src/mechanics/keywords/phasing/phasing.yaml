title: Equipment phases out and in with its creature
players:
  A: {battlefield: [Grizzly Bears, {card: Bonesplitter, attachedTo: Grizzly Bears}, 2 Island], hand: [Reality Ripple]}
  B: {}
steps:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - at: turn 2
  - expect: [{card: Grizzly Bears, count: 0}, {card: Bonesplitter, count: 0}]
  - at: turn 3
  - expect: [{card: Grizzly Bears, pt: 4/2}]
---
title: Phasing alternates in its controller's untap steps
players:
  A: {battlefield: [Breezekeeper]}
  B: {}
steps:
  - at: turn 4
  - expect: [{card: Breezekeeper, count: 0}]
  - at: turn 5
  - expect: [{card: Breezekeeper}]
