title: "Ad Nauseam goes on for as long as its caster likes"
mana: enough
players:
  A: {hand: [Ad Nauseam], library: [Hill Giant, Opt, Shock], choices: [yes, no]}
  B: {}
steps:
  - cast: Ad Nauseam
  - resolve: all
  - expect: [{player: A, life: 15}, {card: Shock, zone: library}]
---
title: "Claim Jumper searches twice at most, and shuffles once"
mana: enough
players:
  A: {hand: [Claim Jumper], library: [4 Plains]}
  B: {battlefield: [4 Forest, Cosi's Trickster]}
steps:
  - cast: Claim Jumper
  - resolve: all
  - expect: [{card: Plains, count: 2}, {triggered: Cosi's Trickster, count: 1}]
---
title: "Claim Jumper does not search again once it has caught up"
mana: enough
players:
  A: {hand: [Claim Jumper], library: [4 Plains]}
  B: {battlefield: [Forest]}
steps:
  - cast: Claim Jumper
  - resolve: all
  - expect: [{card: Plains, count: 1}]
---
title: "Eureka goes round until nobody adds anything"
mana: enough
players:
  A: {hand: [Eureka, Hill Giant]}
  B: {hand: [3 Grizzly Bears, Opt]}
steps:
  - cast: Eureka
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, count: 3}]
---
title: "Dance with Calamity casts nothing above thirteen"
mana: enough
players:
  A: {hand: [Dance with Calamity], library: [9 Hill Giant], choices: [yes, yes, yes, yes, no]}
  B: {}
steps:
  - cast: Dance with Calamity
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile, count: 4}]
---
title: "Dance with Calamity casts all that it exiled"
mana: enough
players:
  A: {hand: [Dance with Calamity], library: [9 Hill Giant], choices: [yes, yes, no]}
  B: {}
steps:
  - cast: Dance with Calamity
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}]
---
title: "An Aura that comes back afterwards can enchant what came first"
mana: enough
players:
  A: {graveyard: [Feedback, Glorious Anthem]}
  B: {}
steps:
  - effect: "Return all non-Aura enchantment cards from your graveyard to the battlefield, then do the same for Aura cards."
  - resolve: all
  - expect: [{card: Feedback, attachedTo: Glorious Anthem}]
---
title: "Gruesome Menagerie takes one of each mana value"
mana: enough
players:
  A: {hand: [Gruesome Menagerie], graveyard: [2 Llanowar Elves, Grizzly Bears, Hill Giant]}
  B: {}
steps:
  - cast: Gruesome Menagerie
  - resolve: all
  - expect: [{zone: battlefield, count: 2}]
---
title: "Each opponent picks another card for Manifold Insights"
mana: enough
players:
  A: {hand: [Manifold Insights], library: [Opt, Shock, 9 Forest]}
  B: {}
  C: {}
steps:
  - cast: Manifold Insights
  - resolve: all
  - expect: [{card: Opt, zone: hand}, {card: Shock, zone: hand}]
