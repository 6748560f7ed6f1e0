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
---
title: A permanent phases in during the untap step of whoever controlled it as it phased out
players:
  A: {battlefield: [3 Mountain, 2 Island], hand: [Act of Treason, Reality Ripple]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Act of Treason, targets: [Hill Giant]}
  - {cast: Reality Ripple, targets: [Hill Giant]}
  - at: turn 2
  - expect: [{card: Hill Giant, count: 0}]
  - at: turn 3
  - expect: [{card: Hill Giant, player: B}]
---
title: What phases out until a permanent leaves waits for that
players:
  A: {battlefield: [3 Plains, Hill Giant, 2 Forest], hand: [Out of Time, Naturalize]}
  B: {battlefield: [Memnite]}
steps:
  - cast: Out of Time
  - at: turn 2
  - expect: [{card: Memnite, count: 0}]
  - {cast: Naturalize, targets: [Out of Time]}
  - resolve: all
  - expect: [{card: Memnite}, {card: Hill Giant}]
---
title: Equipment that phases in while its creature is phased out comes off
players:
  A: {battlefield: [3 Plains, {card: Bonesplitter, attachedTo: Gray Ogre}], hand: [Teferi's Protection]}
  B: {battlefield: [Gray Ogre, 3 Plains], hand: [Teferi's Protection]}
steps:
  - {cast: Teferi's Protection, by: A}
  - {at: turn 2 main1, cast: Teferi's Protection, by: B}
  - at: turn 4 main1
  - expect: [{card: Gray Ogre, pt: 2/2}, {card: Bonesplitter}, {cites: 704.5n}]
---
title: What phased out under a player who has left waits until their turn would have begun
players:
  A: {battlefield: [3 Mountain, 3 Plains], hand: [Act of Treason, Teferi's Protection]}
  B: {battlefield: [Gray Ogre]}
  C: {}
steps:
  - {cast: Act of Treason, targets: [Gray Ogre]}
  - cast: Teferi's Protection
  - resolve: all
  - concede: A
  - at: turn 3 main1
  - expect: [{card: Gray Ogre, count: 0}]
  - at: turn 4 main1
  - expect: [{card: Gray Ogre, player: B}]
---
title: A creature comes back from Oubliette tapped
mana: enough
players:
  A: {hand: [Oubliette]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Oubliette
  - {effect: "Destroy all enchantments."}
  - expect: [{card: Hill Giant, tapped: true}]
---
title: Phased-out creatures phase in as those with phasing phase out
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Merfolk Raiders], hand: [Time and Tide]}
  B: {}
steps:
  - {effect: Target creature phases out., targets: [Grizzly Bears]}
  - {cast: Time and Tide}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Merfolk Raiders, count: 0}]
