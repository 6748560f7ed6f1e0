title: Herigast gives a creature spell emerge for its mana cost
players:
  A: {battlefield: ["Herigast, Erupting Nullkite", Mountain], hand: [Hill Giant, Divination]}
steps:
  - {cast: Hill Giant, using: emerge}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: "Herigast, Erupting Nullkite", zone: graveyard}]
---
title: Thassa's Intervention asks for twice X
players:
  A: {battlefield: [4 Mountain], hand: [Shock], choices: [yes]}
  B: {hand: [Thassa's Intervention], mana: enough}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Thassa's Intervention, x: 2, modes: [2], targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 20}]
---
title: Brutal Suppression adds a land to the cost of a Rebel's ability
mana: enough
players:
  A: {battlefield: [Brutal Suppression, Ramosian Sergeant, Plains]}
  B: {battlefield: [Ramosian Lieutenant]}
steps:
  - {activate: Ramosian Sergeant}
  - expect: [{card: Plains, zone: graveyard}, {cannot: {activate: Ramosian Lieutenant}}]
---
title: Tezzeret's discount is for the first ability of an artifact, even one that makes mana
players:
  A: {battlefield: ["Tezzeret, Betrayer of Flesh", Azorius Signet, Jayemdae Tome]}
steps:
  - expect: [{can: {activate: Azorius Signet}}]
  - {activate: Azorius Signet}
  - expect: [{cannot: {activate: Jayemdae Tome}}]
---
title: A Signet that pays for Tezzeret's discounted ability gets no discount itself
players:
  A: {battlefield: ["Tezzeret, Betrayer of Flesh", Azorius Signet, Jayemdae Tome]}
steps:
  - {activate: Jayemdae Tome, attempt: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
---
title: Sidisi returns a card whose mana value is one more than the sacrificed creature's
players:
  A: {battlefield: ["Sidisi, Regent of the Mire", Grizzly Bears], graveyard: [Gray Ogre, Hill Giant]}
steps:
  - expect: [{cannot: {activate: "Sidisi, Regent of the Mire", targets: [Hill Giant]}}]
  - {activate: "Sidisi, Regent of the Mire", x: 2, targets: [Gray Ogre]}
  - resolve: all
  - expect: [{card: Gray Ogre}]
---
title: Shatterskull Smashing divides twice X from 6 up
mana: enough
players:
  A: {hand: [Shatterskull Smashing], choices: [{divide: {Colossal Dreadmaw: 8, Yoked Ox: 4}}]}
  B: {battlefield: [Colossal Dreadmaw, Yoked Ox]}
steps:
  - {cast: Shatterskull Smashing, x: 6, targets: [Colossal Dreadmaw, Yoked Ox]}
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 2}]
---
title: After Irencrag Feat there is one more spell
mana: enough
players:
  A: {hand: [Irencrag Feat, 2 Shock]}
steps:
  - {cast: Irencrag Feat}
  - {cast: Shock, targets: [B]}
  - expect: [{cannot: {cast: Shock}}]
---
title: Risen Executioner costs more for each other creature card
players:
  A: {battlefield: [5 Swamp], graveyard: [Risen Executioner, Grizzly Bears]}
steps:
  - {cast: Risen Executioner}
  - expect: [{card: Swamp, tapped: true, count: 5}]
---
title: Chorus of the Conclave's counters come though it has left
mana: enough
players:
  A: {battlefield: [Chorus of the Conclave], hand: [2 Grizzly Bears], choices: [no, yes, X=2]}
steps:
  - {cast: Grizzly Bears}
  - {cast: Grizzly Bears}
  - {effect: Destroy target creature., targets: [Chorus of the Conclave], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2, count: 1}, {card: Grizzly Bears, pt: 4/4, count: 1}]
---
title: Behind the Mask makes a 1/1 only if evidence was collected
mana: enough
players:
  A: {hand: [2 Behind the Mask], battlefield: [Sol Ring, Mind Stone], graveyard: [Colossal Dreadmaw], choices: [no, yes]}
steps:
  - {cast: Behind the Mask, targets: [Sol Ring]}
  - {cast: Behind the Mask, targets: [Mind Stone]}
  - resolve: all
  - expect: [{card: Sol Ring, pt: 4/3}, {card: Mind Stone, pt: 1/1, is: creature}]
---
title: Atalya's X is paid with white mana in either mode
players:
  A: {battlefield: ["Atalya, Samite Master", Plains, Forest]}
steps:
  - expect:
      - {cannot: {activate: "Atalya, Samite Master", x: 2, modes: [2]}}
      - {can: {activate: "Atalya, Samite Master", x: 1, modes: [2]}}
---
title: A spell whose X can't be 0 can't be cast without paying its mana cost (107.3b)
players:
  A: {battlefield: [Omniscience], hand: [Mind Grind, Blaze]}
  B: {}
steps:
  - expect: [{cannot: {cast: Mind Grind}}, {can: {cast: Blaze, using: free, targets: [B]}}]
