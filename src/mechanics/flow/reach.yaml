title: Counters for each damage prevented are put on in one event
players:
  A: {battlefield: [Hardened Scales, Grizzly Bears, 2 Plains, Mountain], hand: [Test of Faith, Lightning Bolt]}
  B: {}
steps:
  - {cast: Test of Faith, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 4}}]
---
title: After any target, that creature is not a planeswalker
players:
  A: {battlefield: [12 Mountain], hand: [2 Burn from Within]}
  B: {battlefield: [Jace Beleren, Grizzly Bears]}
steps:
  - {cast: Burn from Within, x: 3, targets: [Jace Beleren]}
  - resolve: all
  - {cast: Burn from Within, x: 3, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Jace Beleren, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
---
title: Nor is a later it
players:
  A: {battlefield: [6 Mountain], hand: [2 Scorching Lava], choices: [yes, yes]}
  B: {battlefield: [{card: Jace Beleren, counters: {loyalty: 2}}, Grizzly Bears]}
steps:
  - {cast: Scorching Lava, targets: [Jace Beleren]}
  - resolve: all
  - {cast: Scorching Lava, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Jace Beleren, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
---
title: Targets from a player's graveyard are all in one graveyard
players:
  A: {battlefield: [Lodestone Bauble, Island], graveyard: [Forest]}
  B: {graveyard: [Swamp, Plains]}
steps:
  - {activate: Lodestone Bauble, targets: [Forest, Swamp], attempt: true}
  - expect: [{card: Lodestone Bauble, zone: battlefield}]
  - {activate: Lodestone Bauble, targets: [Plains, Swamp]}
  - resolve: all
  - expect: [{card: Swamp, zone: library}]
---
title: A card that was not returned does not become a Zombie
players:
  A: {battlefield: [Lim-Dûl the Necromancer, 6 Swamp], hand: [2 Disfigure], choices: [no, yes]}
  B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
steps:
  - {cast: Disfigure, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Disfigure, targets: [Silvercoat Lion]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard, isNot: [Zombie]}
      - {card: Silvercoat Lion, player: A, is: [Zombie]}
---
title: Without threshold nothing gains protection from a color that was not chosen
players:
  A: {battlefield: [Grizzly Bears, 3 Plains], hand: [Aven Warcraft]}
  B: {}
steps:
  - cast: Aven Warcraft
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/4, lacks: [protection]}]
---
title: A delayed ability whose intervening if is false does not trigger
players:
  A: {battlefield: ["Xira, the Golden Sting", Vampire Hexmage, Swamp], hand: [Disfigure], choices: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: ["Xira, the Golden Sting"]
  - resolve: all
  - {activate: Vampire Hexmage, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Disfigure, targets: [Grizzly Bears]}
  - resolve: 1
  - expect: [{card: Grizzly Bears, zone: graveyard}, {zone: stack, count: 0}]
---
title: A delayed ability's intervening if knows that its spell was kicked
players:
  A: {battlefield: [Grizzly Bears, Forest, Plains], hand: [Vigorous Charge], choices: [yes]}
  B: {}
steps:
  - {cast: Vigorous Charge, targets: [Grizzly Bears]}
  - resolve: all
  - attack: Grizzly Bears
  - at: main2
  - expect: [{player: A, life: 22}]
---
title: A delayed ability's intervening if knows the card that was exiled
players:
  A: {battlefield: [2 Island], hand: [Psychic Theft]}
  B: {hand: [Shock]}
steps:
  - {cast: Psychic Theft, targets: [B]}
  - resolve: all
  - expect: [{card: Shock, zone: exile}]
  - at: end
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: Each player gains control of the creatures they own, and no others
players:
  A: {battlefield: [Trostani Discordant, 4 Island], hand: [Control Magic]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Control Magic, targets: [Hill Giant]}
  - at: end
  - resolve: all
  - expect: [{card: Hill Giant, player: B}, {card: Trostani Discordant, player: A}]
---
title: Declining to have a player return a card gives nothing back
players:
  A: {battlefield: [Neyam Shai Murad], graveyard: [Hill Giant], choices: [no]}
  B: {graveyard: [Grizzly Bears]}
steps:
  - attack: Neyam Shai Murad
  - at: main2
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]
---
title: One who can't exile two cards exiles none
players:
  A: {battlefield: ["Egon, God of Death"], graveyard: [Hill Giant], library: [5 Swamp]}
  B: {}
start: turn 1 untap
steps:
  - at: main1
  - expect: [{card: Hill Giant, zone: graveyard}, {card: "Egon, God of Death", zone: graveyard}]
---
title: One who can exile two cards does
players:
  A: {battlefield: ["Egon, God of Death"], graveyard: [2 Hill Giant], library: [5 Swamp]}
  B: {}
start: turn 1 untap
steps:
  - at: main1
  - expect: [{card: Hill Giant, zone: exile, count: 2}, {card: "Egon, God of Death", zone: battlefield}]
