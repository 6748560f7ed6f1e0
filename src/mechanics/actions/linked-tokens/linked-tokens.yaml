title: Each of Hofri's Spirits returns only the card that was exiled for it
players:
  A: {battlefield: [Hofri Ghostforge, Hill Giant, Grizzly Bears]}
steps:
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - {effect: Destroy target token., targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
---
title: A copy of Hofri's Spirit returns nothing
players:
  A: {battlefield: [Hofri Ghostforge, Hill Giant]}
steps:
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - {effect: Create a token that's a copy of target token. Sacrifice that token., targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Hill Giant, count: 1}]
---
title: Timothar's Bat brings its Vampire back
players:
  A: {battlefield: ["Timothar, Baron of Bats", Vampire Nighthawk], mana: enough, choices: [yes]}
steps:
  - {effect: Destroy target creature., targets: [Vampire Nighthawk]}
  - {at: turn 3, attack: [Bat]}
  - at: main2
  - expect: [{card: Vampire Nighthawk, tapped: true}, {card: Bat, count: 0}]
