title: K'rrik pays life for black symbols, and never for generic mana
players:
  A: {battlefield: ["K'rrik, Son of Yawgmoth"], hand: [Black Knight, Walking Corpse]}
steps:
  - expect: [{cannot: {cast: Walking Corpse}}]
  - {cast: Black Knight}
  - resolve: all
  - expect: [{player: A, life: 16}, {card: Black Knight}]
---
title: Flash takes off only generic mana
players:
  A: {battlefield: [2 Island, 2 Mountain], hand: [Flash, Hill Giant], choices: [yes, yes]}
steps:
  - {cast: Flash}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Mountain, tapped: true, count: 2}]
---
title: A token has no mana cost to pay for Pendrell Flux
players:
  A: {mana: enough, battlefield: [Soldier, {card: Pendrell Flux, attachedTo: Soldier}], choices: [yes]}
steps:
  - {at: turn 3}
  - expect: [{card: Soldier, count: 0}]
---
title: Ice Cave's payment includes the spell's X
players:
  A: {mana: enough, hand: [Blaze], battlefield: [Ice Cave]}
  B: {battlefield: [3 Mountain], choices: [yes]}
steps:
  - {cast: Blaze, x: 3, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Bloodthirsty Adversary's cost is paid twice for two copies
players:
  A: {mana: enough, hand: [Bloodthirsty Adversary], graveyard: [Lava Spike, Boltwave], choices: [yes, yes, no, Lava Spike, Boltwave, yes, Lava Spike, B]}
steps:
  - {cast: Bloodthirsty Adversary}
  - resolve: all
  - expect: [{card: Bloodthirsty Adversary, pt: 4/4}, {player: B, life: 14}]
---
title: Well of Lost Dreams draws no more cards than the life gained
players:
  A: {mana: enough, battlefield: [Well of Lost Dreams], choices: [yes, X=2]}
steps:
  - expect: [{cannot: {answer: X=3, by: A}}]
  - {effect: You gain 2 life.}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Exiled Doomsayer taxes a morph cost
players:
  A: {battlefield: [Exiled Doomsayer, {card: Willbender, faceDown: true, id: morph}, 3 Island]}
steps:
  - expect: [{cannot: {activate: morph}}]
  - {effect: Destroy target creature., targets: [Exiled Doomsayer]}
  - expect: [{can: {activate: morph}}]
---
title: Myth Unbound counts only earlier castings
format: commander
players:
  A: {battlefield: [Myth Unbound, 3 Mountain], command: [{card: "Krenko, Mob Boss", timesCast: 0}]}
  B: {battlefield: []}
steps:
  - expect: [{cannot: {cast: "Krenko, Mob Boss"}}]
---
title: Myth Unbound takes one off for each earlier casting
format: commander
players:
  A: {battlefield: [Myth Unbound, 6 Mountain], command: [{card: "Krenko, Mob Boss", timesCast: 1}]}
  B: {battlefield: []}
steps:
  - {cast: "Krenko, Mob Boss"}
  - expect: [{card: Mountain, tapped: true, count: 5}]
---
title: Doubling Cube doubles what is left after its cost
players:
  A: {mana: "{C}{C}{C}{G}{G}{U}", battlefield: [Doubling Cube]}
steps:
  - {activate: Doubling Cube}
  - expect: [{player: A, mana: "{G}{G}{G}{G}{U}{U}"}]
---
title: Null Chamber forbids both names
players:
  A: {mana: enough, hand: [Null Chamber, Shock, Lightning Bolt, Opt], choices: [Shock]}
  B: {choices: [Lightning Bolt]}
steps:
  - {cast: Null Chamber}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}, {cannot: {cast: Lightning Bolt}}, {can: {cast: Opt}}]
---
title: Liesa's commander tax is life
format: commander
players:
  A: {battlefield: [3 Plains, 2 Swamp], command: [{card: "Liesa, Shroud of Dusk", timesCast: 2}]}
  B: {battlefield: []}
steps:
  - {cast: "Liesa, Shroud of Dusk"}
  - expect: [{player: A, life: 36}]
---
title: Yurlok makes unspent mana cost life
players:
  A: {battlefield: [Yurlok of Scorch Thrash, Forest]}
steps:
  - {activate: Yurlok of Scorch Thrash}
  - {at: end}
  - expect: [{player: A, life: 17}, {player: B, life: 17}]
---
title: Abstruse Appropriation lets only colourless mana stand in
players:
  A: {battlefield: [Plains, Swamp, 6 Wastes], hand: [Abstruse Appropriation, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Abstruse Appropriation, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{can: {cast: Grizzly Bears, by: A}}, {cannot: {cast: Hill Giant}}]
---
title: Minion of the Wastes is as large as the life paid
players:
  A: {mana: enough, hand: [Minion of the Wastes], choices: [X=5]}
steps:
  - {cast: Minion of the Wastes}
  - resolve: all
  - expect: [{card: Minion of the Wastes, pt: 5/5}, {player: A, life: 15}]
---
title: War Tax charges its X for each attacker
players:
  A: {battlefield: [Hill Giant, Grizzly Bears, 3 Forest]}
  B: {mana: enough, battlefield: [War Tax]}
steps:
  - {activate: War Tax, x: 2}
  - resolve: all
  - expect: [{can: {attack: [Hill Giant]}}, {cannot: {attack: [Hill Giant, Grizzly Bears]}}]
---
title: Razorfield Ripper is reconfigured with energy
players:
  A: {counters: {energy: 3}, battlefield: [Razorfield Ripper, Grizzly Bears]}
steps:
  - expect: [{can: {activate: Razorfield Ripper, targets: [Grizzly Bears]}}]
---
title: Ward of Bones compares each card type by itself
players:
  A: {mana: enough, battlefield: [2 Ornithopter], hand: [Sol Ring, Hill Giant, Glorious Anthem]}
  B: {battlefield: [Ward of Bones, 2 Grizzly Bears]}
steps:
  - expect: [{cannot: {cast: Sol Ring}}, {can: {cast: Hill Giant}}, {can: {cast: Glorious Anthem}}]
---
title: Strength of the Tajuru has one more target for each kick
players:
  A: {mana: enough, battlefield: [Hill Giant, Grizzly Bears], hand: [Strength of the Tajuru], choices: [yes, no]}
steps:
  - {cast: Strength of the Tajuru, x: 2, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}, {card: Grizzly Bears, pt: 4/4}]
