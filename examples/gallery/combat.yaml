title: How much tramples over when the attacker has deathtouch?
id: deathtouch-and-trample
note: All but 1. Any damage from a source with deathtouch counts as lethal when damage is assigned.
players:
  A:
    battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attachedTo: Colossal Dreadmaw}]
  B:
    battlefield: [Giant Spider]
steps:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Giant Spider, attacker: Colossal Dreadmaw}]
  - at: damage
  - expect: [{player: B, life: 15}, {card: Giant Spider, zone: graveyard}]
---
title: If the blocker is removed, does the attacker hit the player?
id: blocked-stays-blocked
note: No. It stays blocked, and without trample it deals no damage at all.
players:
  A:
    battlefield: [Mountain, Hill Giant]
    hand: [Shock]
  B:
    battlefield: [Grizzly Bears]
steps:
  - attack: [Hill Giant]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: 1
  - at: end-combat
  - expect: [{player: B, life: 20}]
---
title: Does first strike beat deathtouch?
id: first-strike-and-deathtouch
note: Yes, if it kills. The Bears die in the first combat damage step, before they deal any damage.
players:
  A:
    battlefield: [White Knight]
  B:
    battlefield: [Grizzly Bears, {card: Basilisk Collar, attachedTo: Grizzly Bears}]
steps:
  - attack: [White Knight]
  - block: [{card: Grizzly Bears, attacker: White Knight}]
  - at: end-combat
  - expect: [{card: White Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}]
---
title: Does a blocker that gets tapped still deal damage?
id: tapped-blocker
note: Yes. Tapping a creature after it has blocked neither removes it from combat nor stops its damage.
players:
  A:
    battlefield: [Mountain, Icy Manipulator, Grizzly Bears]
  B:
    battlefield: [Hill Giant]
steps:
  - attack: [Grizzly Bears]
  - block: [{card: Hill Giant, attacker: Grizzly Bears}]
  - {activate: Icy Manipulator, targets: [Hill Giant]}
  - resolve: 1
  - at: damage
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, tapped: true, damage: 2}]
