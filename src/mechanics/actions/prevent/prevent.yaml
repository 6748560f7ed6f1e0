title: A shield is worn down by each damage that it prevents
players:
  A: {battlefield: [Plains, 2 Mountain], hand: [Healing Salve, 2 Shock]}
  B: {}
steps:
  - {cast: Healing Salve, modes: [2], targets: [B]}
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}, {cites: 615.7}]
---
title: Damage that can't be prevented leaves a shield whole
players:
  A: {battlefield: [Plains, 3 Mountain, Craw Wurm], hand: [Healing Salve, Combust, Shock]}
  B: {battlefield: [Air Elemental]}
steps:
  - {cast: Healing Salve, modes: [2], targets: [Air Elemental]}
  - {cast: Combust, targets: [Air Elemental]}
  - resolve: all
  - expect: [{card: Air Elemental, zone: graveyard}, {cites: 615.12}]
---
title: A shield against a chosen source stops that source once
players:
  A: {battlefield: [2 Mountain], hand: [Lightning Bolt, Shock]}
  B: {battlefield: [3 Plains], hand: [Reverse Damage], choices: [Lightning Bolt]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Reverse Damage, respond: true}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 21}, {cites: 609.7a}, {cites: 615.5}]
---
title: The player who is dealt damage orders doubling and prevention
players:
  A: {battlefield: [Mountain, Furnace of Rath], hand: [Lightning Bolt]}
  B: {battlefield: [Urza's Armor], choices: [Urza's Armor]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Redirected damage is dealt to the new recipient only
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Craw Wurm, {card: Pariah, attachedTo: Craw Wurm}]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 20}, {card: Craw Wurm, damage: 3}, {cites: 614.9}]
---
title: The rest of a prevention effect happens once for simultaneous damage
players:
  A: {battlefield: [Phantom Centaur]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - attack: Phantom Centaur
  - block: [{card: Grizzly Bears, attacker: Phantom Centaur}, {card: Grizzly Bears, attacker: Phantom Centaur}]
  - at: main2
  - expect: [{card: Phantom Centaur, damage: 0, counters: {+1/+1: 2}}]
---
title: A fog stops combat damage and no other
players:
  A: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
  B: {battlefield: [Forest], hand: [Fog]}
steps:
  - attack: Hill Giant
  - cast: Fog
  - {at: main2, cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: The shielded player chooses whose damage the shield is spent on
players:
  A: {battlefield: [Hill Giant, Child of Night]}
  B: {battlefield: [Plains], hand: [Healing Salve], choices: [Child of Night]}
steps:
  - attack: [Hill Giant, Child of Night]
  - {cast: Healing Salve, modes: [2], targets: [B]}
  - at: main2
  - expect: [{player: A, life: 20}, {player: B, life: 18}]
---
title: Damage to a creature that can't be redirected stays, and damage to a player does not
players:
  A: {battlefield: [4 Mountain], hand: [2 Lava Burst]}
  B: {battlefield: [Palisade Giant, Hill Giant]}
steps:
  - {cast: Lava Burst, x: 1, targets: [Hill Giant]}
  - {cast: Lava Burst, x: 1, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 1}, {card: Palisade Giant, damage: 1}, {player: B, life: 20}]
---
title: Preventing damage triggers an ability, for the amount prevented
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Selfless Squire, Urza's Armor]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Selfless Squire, pt: 2/2}]
