title: Protection stops targeting, blocking and damage of its quality only
players:
  A: {battlefield: [Silver Knight, 2 Mountain], hand: [Pyroclasm]}
  B: {battlefield: [Hill Giant, Mountain, Island], hand: [Shock, Unsummon]}
steps:
  - expect: [{cannot: {cast: Shock, targets: [Silver Knight]}}, {can: {cast: Unsummon, targets: [Silver Knight]}}]
  - cast: Pyroclasm
  - attack: Silver Knight
  - {block: [{card: Hill Giant, attacker: Silver Knight}], attempt: true}
  - {at: main2, expect: [{player: B, life: 18}, {cites: "702.16e"}, {cites: "702.16f"}]}
---
title: Gaining protection from a color makes Auras of that color fall off
players:
  A: {battlefield: [Grizzly Bears, Mother of Runes], choices: [white]}
  B: {battlefield: [{card: Pacifism, attachedTo: Grizzly Bears}]}
steps:
  - {activate: Mother of Runes, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Pacifism, zone: graveyard}]
---
title: An Aura whose protection does not remove it stays
players: {A: {battlefield: [Grizzly Bears, Plains], hand: [White Ward]}, B: {}}
steps:
  - {cast: White Ward, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: White Ward, attachedTo: Grizzly Bears}]
---
title: A player gains protection from a chosen color
players:
  A: {life: 5, battlefield: [Plains], hand: [Faith's Shield], choices: [red]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Faith's Shield, targets: [Plains]}
  - {at: turn 1 end, expect: [{cannot: {cast: Shock, targets: [A]}}]}
  - {at: turn 2, expect: [{can: {cast: Shock, targets: [A]}}]}
---
title: Protection from artifacts unattaches Equipment
players:
  A: {battlefield: [Grizzly Bears, {card: Bonesplitter, attachedTo: Grizzly Bears}, 2 Forest], hand: [Tel-Jilad Defiance]}
  B: {}
steps:
  - {cast: Tel-Jilad Defiance, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {cites: 702.16d}]
---
title: Protection from odd mana values stops a source with mana value 1, and not one with 2
cards: [{name: Squid, type_line: Creature, oracle_text: Protection from odd mana values, power: "1", toughness: "9"}]
players: {A: {mana: enough, battlefield: [Squid], hand: [Shock, Pyroclasm]}}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Squid, damage: 2}, {cannot: {cast: Shock, targets: [Squid]}}]
