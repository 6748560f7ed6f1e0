title: A countered spell goes to the graveyard, or to exile if the counterspell says so
players:
  A: {battlefield: [2 Mountain], hand: [Lightning Bolt, Shock]}
  B: {battlefield: [5 Island], hand: [Counterspell, Dissipate]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Counterspell, targets: [Lightning Bolt], respond: true}
  - {cast: Shock, targets: [B]}
  - {cast: Dissipate, targets: [Shock], respond: true}
  - resolve: all
  - expect:
      - {player: B, life: 20}
      - {card: Lightning Bolt, zone: graveyard}
      - {card: Shock, zone: exile}
---
title: A spell that can't be countered resolves
players:
  A: {battlefield: [Swamp, Forest], hand: [Abrupt Decay]}
  B: {battlefield: [2 Island, Grizzly Bears], hand: [Counterspell]}
steps:
  - {cast: Abrupt Decay, targets: [Grizzly Bears]}
  - {cast: Counterspell, targets: [Abrupt Decay], respond: true}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
---
title: An ability can be countered
players:
  A: {battlefield: [Prodigal Sorcerer]}
  B: {battlefield: [Island], hand: [Stifle]}
steps:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - {cast: Stifle, targets: [Prodigal Sorcerer], respond: true}
  - resolve: all
  - expect:
      - {player: B, life: 20}
      - {card: Prodigal Sorcerer, tapped: true}
---
title: A loyalty ability is countered though its cost has put the planeswalker into the graveyard
players:
  A: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]}
  B: {mana: enough, hand: [Verdant Command]}
steps:
  - {activate: Jace Beleren, ability: "-1", targets: [A]}
  - {cast: Verdant Command, respond: true, by: B, modes: [2, 4], targets: [Jace Beleren, B]}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 0}, {player: B, life: 23}]
---
title: Tidebinder blanks the permanent whose ability it countered
mana: enough
players:
  A: {hand: ["Tishana's Tidebinder"], choices: [Shivan Dragon]}
  B: {battlefield: [Shivan Dragon]}
steps:
  - {activate: Shivan Dragon}
  - {cast: "Tishana's Tidebinder", respond: true}
  - {expect: [{card: Shivan Dragon, has: flying}]}
  - resolve: all
  - expect: [{card: Shivan Dragon, pt: 5/5, lacks: flying}]
---
title: Tidebinder leaves an enchantment its abilities
mana: enough
players:
  A: {hand: ["Tishana's Tidebinder"], choices: [Greed]}
  B: {battlefield: [Greed]}
steps:
  - {activate: Greed}
  - {cast: "Tishana's Tidebinder", respond: true}
  - resolve: all
  - expect: [{zone: hand, player: B, count: 0}, {can: {activate: Greed}}]
---
title: "Minamo's Meddling takes the spliced card"
mana: enough
players:
  A: {hand: [Lava Spike, Glacial Ray, Opt], choices: [yes]}
  B: {hand: [Minamo's Meddling]}
steps:
  - {cast: Lava Spike, targets: [B, B]}
  - {cast: Minamo's Meddling, targets: [Lava Spike], respond: true}
  - resolve: all
  - resolve: all
  - expect: [{card: Glacial Ray, zone: graveyard}, {card: Opt, zone: hand}]
