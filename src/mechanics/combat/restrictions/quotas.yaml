title: Two creatures must block if two can, and one if only one can
mana: enough
players:
  A: {battlefield: [Gorm the Great]}
  B: {battlefield: [3 Grizzly Bears]}
steps:
  - {attack: [Gorm the Great]}
  - expect: [{cannot: {block: [{card: Grizzly Bears, attacker: Gorm the Great}]}}]
  - {at: main2}
  - expect: [{card: Gorm the Great, damage: 4}]
---
title: A lone creature blocks by itself
mana: enough
players:
  A: {battlefield: [Gorm the Great]}
  B: {battlefield: [Hill Giant]}
steps:
  - {attack: [Gorm the Great]}
  - {at: main2}
  - expect: [{card: Gorm the Great, damage: 3}]
---
title: Exactly one creature blocks each of the attackers
mana: enough
players:
  A: {battlefield: [Nacatl War-Pride]}
  B: {battlefield: [2 Craw Wurm]}
steps:
  - {attack: [Nacatl War-Pride]}
  - {at: main2}
  - expect: [{player: B, life: 17}]
---
title: One fitting creature must block, and the others need not
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Slayer's Cleaver, attachedTo: Hill Giant}]}
  B: {battlefield: [Grizzly Bears, 2 Eldrazi Devastator]}
steps:
  - {attack: [Hill Giant]}
  - expect: [{cannot: {block: [{card: Grizzly Bears, attacker: Hill Giant}]}}, {can: {block: [{card: Eldrazi Devastator, attacker: Hill Giant}]}}]
---
title: Some creature must attack, and any one will do
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Trove of Temptation]}
  C: {}
steps:
  - expect: [{can: {attack: [{card: Hill Giant, defender: B}]}}, {cannot: {attack: [{card: Hill Giant, defender: C}]}}]
  - {at: main2}
  - expect: [{player: B, life: 18}]
---
title: Every creature must block, so a tapped one keeps the others from doing so
mana: enough
players:
  A: {battlefield: [Tromokratis]}
  B: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
steps:
  - {attack: [Tromokratis]}
  - expect: [{cannot: {block: [{card: Grizzly Bears, attacker: Tromokratis}]}}]
---
title: All the creatures together can block
mana: enough
players:
  A: {battlefield: [Tromokratis]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {attack: [Tromokratis]}
  - expect: [{can: {block: [{card: Grizzly Bears, attacker: Tromokratis}, {card: Hill Giant, attacker: Tromokratis}]}}]
