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
---
title: A creature that phased out on its first turn can attack when it phases in
players:
  A: {battlefield: [{card: Grizzly Bears, new: true}, 2 Island], hand: [Reality Ripple]}
  B: {}
steps:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - {at: turn 3, attack: Grizzly Bears}
  - at: main2
  - expect: [{player: B, life: 18}]
---
title: An attacker that phases out is out of combat
players:
  A: {battlefield: [Grizzly Bears, 2 Island], hand: [Reality Ripple]}
  B: {}
steps:
  - attack: Grizzly Bears
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - at: main2
  - expect: [{player: B, life: 20}]
