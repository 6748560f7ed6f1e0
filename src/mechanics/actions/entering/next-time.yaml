title: All that enter at the next time get the counters, and later ones do not
mana: enough
players:
  A: {hand: [Storyweave], battlefield: [{card: The Eldest Reborn, counters: {lore: 3}}, {card: History of Benalia, counters: {lore: 1}}], graveyard: [2 Nyxborn Courser]}
steps:
  - {cast: Storyweave, modes: [2], targets: [History of Benalia]}
  - {effect: Return all creature cards from your graveyard to the battlefield.}
  - expect: [{card: Nyxborn Courser, counters: {+1/+1: 2}, count: 2}]
  - {effect: Create a token that's a copy of target creature., targets: [Nyxborn Courser]}
  - expect: [{card: Nyxborn Courser, counters: {+1/+1: 0}, count: 1}]
---
title: A cast trigger settles how many counters the creature enters with
mana: enough
players:
  A: {hand: [Naya Soulbeast], library: [Hill Giant]}
  B: {library: [Grizzly Bears]}
steps:
  - {cast: Naya Soulbeast}
  - resolve: all
  - expect: [{card: Naya Soulbeast, pt: 6/6}]
---
title: Cloaked cards can enter tapped
mana: enough
players:
  A: {hand: [Become Anonymous], battlefield: [Hill Giant]}
steps:
  - {cast: Become Anonymous, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: face-down, tapped: true, count: 3}]
