title: Damage of an earlier turn counts for "this game", and only for who was dealt it
mana: enough
players:
  A: {battlefield: ["Gollum, Obsessed Stalker"]}
  B: {}
  C: {}
steps:
  - {attack: [{card: "Gollum, Obsessed Stalker", defender: B}]}
  - {at: turn 4 main1, effect: You gain 3 life.}
  - {at: end}
  - resolve: all
  - expect: [{player: B, life: 16}, {player: C, life: 20}]
---
title: Once a creature has dealt damage, it has done so in later turns too
mana: enough
players:
  A: {battlefield: [Karakyk Guardian]}
  B: {}
steps:
  - expect: [{card: Karakyk Guardian, has: hexproof}]
  - {attack: [Karakyk Guardian]}
  - {at: turn 3 main1}
  - expect: [{card: Karakyk Guardian, lacks: hexproof}]
---
title: Combat damage since your last turn is forgotten after your next one
mana: enough
players:
  A: {battlefield: ["Marchesa, Resolute Monarch"]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {at: turn 2, attack: [Grizzly Bears]}
  - {at: turn 3 main1}
  - expect: [{player: A, life: 18}]
  - {at: turn 5 main1}
  - expect: [{player: A, life: 17}]
---
title: An attack counts until the next upkeep, and no further
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Shape of the Wiitigo, attachedTo: Grizzly Bears}]}
  B: {}
steps:
  - {attack: [Grizzly Bears]}
  - {at: turn 3 main1}
  - expect: [{card: Grizzly Bears, pt: 3/3}]
  - {at: turn 5 main1}
  - expect: [{card: Grizzly Bears, pt: 2/2}]
---
title: Three sources count once each, and one source three times does not
mana: enough
players:
  A: {battlefield: [Admiral Beckett Brass, 2 Talas Scout]}
  B: {battlefield: [Sol Ring]}
steps:
  - {attack: [Admiral Beckett Brass, Talas Scout, Talas Scout]}
  - {at: end}
  - resolve: all
  - expect: [{card: Sol Ring, player: A}]
---
title: Two Pirates are not three
mana: enough
players:
  A: {battlefield: [Admiral Beckett Brass, Talas Scout]}
  B: {battlefield: [Sol Ring]}
steps:
  - {attack: [Admiral Beckett Brass, Talas Scout]}
  - {at: end}
  - resolve: all
  - expect: [{card: Sol Ring, player: B}]
---
title: The greatest damage is that of one source to one recipient
mana: enough
players:
  A: {hand: [Pyroclasm, Impact Resonance]}
  B: {battlefield: [2 Craw Wurm, Hill Giant]}
steps:
  - {cast: Pyroclasm}
  - {cast: Impact Resonance, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm, damage: 2, count: 2}]
---
title: The damage of one source is added up over the turn, but not that of several
cards: [{name: Tally Keeper, type_line: Enchantment, oracle_text: "At the beginning of your end step, if a source you controlled dealt 4 or more damage this turn, you gain 1 life."}]
mana: enough
players:
  A: {battlefield: [Tally Keeper], hand: [2 Shock, Pyroclasm]}
  B: {battlefield: [2 Craw Wurm]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - {at: turn 3 main1}
  - expect: [{player: A, life: 20}]
  - {cast: Pyroclasm}
  - {at: end}
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: A card that was put into the graveyard in this combat can't be returned
mana: enough
players:
  A: {battlefield: ["Storrev, Devkarin Lich", Grizzly Bears], hand: [Shock], graveyard: [Hill Giant]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {attack: ["Storrev, Devkarin Lich", Grizzly Bears]}
  - {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}
  - {at: main2}
  - expect: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: graveyard}]
---
title: What a creature blocked in this combat is known after it has died
mana: enough
players:
  A: {battlefield: [Craw Wurm, Hill Giant]}
  B: {battlefield: [Cathedral Membrane]}
steps:
  - {attack: [Craw Wurm, Hill Giant]}
  - {block: [{card: Cathedral Membrane, attacker: Craw Wurm}]}
  - {at: main2}
  - expect: [{card: Craw Wurm, zone: graveyard}, {card: Hill Giant, damage: 0}]
---
title: A creature that came under your control this turn is spared, and the next turn is not
mana: enough
players:
  A: {hand: [Mad Dog]}
  B: {}
steps:
  - {cast: Mad Dog}
  - {at: turn 2}
  - expect: [{card: Mad Dog}]
  - {at: turn 4}
  - expect: [{card: Mad Dog, zone: graveyard}]
---
title: A delayed ability for the next main phase this turn
mana: enough
players:
  A: {battlefield: [Conduit of Storms]}
  B: {}
steps:
  - {attack: [Conduit of Storms]}
  - {at: main2}
  - resolve: all
  - expect: [{player: A, mana: "{R}"}]
---
title: A return on your next turn waits for that turn
mana: enough
players:
  A: {battlefield: [Meandering Towershell]}
  B: {}
steps:
  - {attack: [Meandering Towershell]}
  - {at: turn 3 main1}
  - expect: [{card: Meandering Towershell, zone: exile}, {player: B, life: 20}]
  - {at: turn 3 main2}
  - expect: [{player: B, life: 15}]
---
title: The "otherwise" of a delayed ability waits with it
mana: enough
players:
  A: {battlefield: ["Faramir, Prince of Ithilien"]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {at: turn 2, attack: [Grizzly Bears]}
  - {at: end}
  - resolve: all
  - expect: [{card: Human Soldier, count: 3}]
---
title: The greatest mana value among the spells cast counts X
mana: enough
players:
  A: {battlefield: ["Rootha, Mastering the Moment"], hand: [Shock, Blaze]}
  B: {}
steps:
  - {cast: Blaze, x: 3, targets: [B]}
  - {cast: Shock, targets: [B]}
  - {at: attackers}
  - expect: [{card: Elemental, pt: 4/4}]
