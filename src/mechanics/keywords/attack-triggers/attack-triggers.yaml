title: Exalted needs a lone attacker
players: {A: {battlefield: [2 Akrasan Squire]}, B: {}}
steps:
  - attack: Akrasan Squire
  - {at: main2, expect: [{player: B, life: 17}]}
  - {at: turn 3, attack: [Akrasan Squire, Akrasan Squire]}
  - {at: main2, expect: [{player: B, life: 15}]}
---
title: Flanking shrinks a blocker without flanking, and bushido grows a blocker
players: {A: {battlefield: [Benalish Cavalry]}, B: {battlefield: [Devoted Retainer, Benalish Cavalry], choices: []}}
steps:
  - attack: A's Benalish Cavalry
  - block: [{card: Devoted Retainer, attacker: Benalish Cavalry}, {card: B's Benalish Cavalry, attacker: Benalish Cavalry}]
  - resolve: all
  - expect: [{card: Devoted Retainer, pt: 1/1}, {card: Benalish Cavalry, player: B, pt: 2/2}]
---
title: Rampage counts blockers beyond the first, and afflict triggers once
players: {A: {battlefield: [Craw Giant, Khenra Eternal]}, B: {battlefield: [5 Grizzly Bears]}}
steps:
  - attack: [Craw Giant, Khenra Eternal]
  - block:
      - {card: Grizzly Bears, attacker: Craw Giant}
      - {card: Grizzly Bears, attacker: Craw Giant}
      - {card: Grizzly Bears, attacker: Craw Giant}
      - {card: Grizzly Bears, attacker: Khenra Eternal}
      - {card: Grizzly Bears, attacker: Khenra Eternal}
  - resolve: all
  - expect: [{card: Craw Giant, pt: 10/8}, {player: B, life: 19}]
---
title: Annihilator hits the player attacked, and melee counts opponents attacked
players:
  A: {battlefield: [Ulamog's Crusher, Wings of the Guard]}
  B: {battlefield: [3 Forest]}
  C: {battlefield: [3 Island]}
steps:
  - attack: [{card: Ulamog's Crusher, defender: C}, {card: Wings of the Guard, defender: B}]
  - resolve: all
  - expect: [{card: Island, count: 1}, {card: Forest, count: 3}, {card: Wings of the Guard, pt: 3/3}]
---
title: Mentor, training and battle cry
players: {A: {battlefield: [Barging Sergeant, Gryff Rider, Signal Pest]}, B: {}}
steps:
  - attack: [Gryff Rider, Barging Sergeant, Signal Pest]
  - resolve: all
  - expect: [{card: Gryff Rider, counters: {+1/+1: 2}}, {card: Barging Sergeant, pt: 5/2}, {card: Signal Pest, pt: 0/1}]
---
title: Renown works once
players: {A: {battlefield: [Topan Freeblade]}, B: {}}
steps:
  - attack: Topan Freeblade
  - {at: turn 3, attack: Topan Freeblade}
  - {at: main2, expect: [{card: Topan Freeblade, pt: 3/3}, {player: B, life: 15}]}
---
title: Provoke untaps a creature and makes it block
players: {A: {battlefield: [Goblin Grappler]}, B: {battlefield: [{card: Llanowar Elves, tapped: true}]}}
steps:
  - attack: Goblin Grappler
  - {at: main2, expect: [{card: Llanowar Elves, zone: graveyard}]}
---
title: Myriad attacks each other opponent, and the copies leave at end of combat
players: {A: {battlefield: [Wyrm's Crossing Patrol]}, B: {}, C: {}, D: {}}
steps:
  - attack: [{card: Wyrm's Crossing Patrol, defender: C}]
  - {at: main2, expect: [{player: B, life: 19}, {player: C, life: 19}, {player: D, life: 19}, {card: Wyrm's Crossing Patrol, count: 1}]}
---
title: Mobilize makes attacking Warriors until the end step
players: {A: {battlefield: [Shock Brigade]}, B: {}}
steps:
  - attack: Shock Brigade
  - {at: main2, expect: [{player: B, life: 18}, {card: Warrior, count: 1}]}
  - {at: turn 2, expect: [{card: Warrior, count: 0}]}
---
title: Enlist taps a creature at home for its power
players: {A: {battlefield: [Benalish Faithbonder, Hill Giant], choices: [Hill Giant]}, B: {}}
steps:
  - attack: Benalish Faithbonder
  - {at: main2, expect: [{player: B, life: 16}, {card: Hill Giant, tapped: true}]}
---
title: Boast needs an attack, and works once each turn
players: {A: {battlefield: [Fearless Pup, 6 Mountain]}, B: {}}
steps:
  - expect: [{cannot: {activate: Fearless Pup}}]
  - attack: Fearless Pup
  - activate: Fearless Pup
  - resolve: all
  - expect: [{card: Fearless Pup, pt: 3/1}, {cannot: {activate: Fearless Pup}}]
---
title: A creature with decayed is sacrificed after it attacks
players: {A: {battlefield: ["Jadar, Ghoulcaller of Nephalia"]}, B: {}}
steps:
  - {at: turn 3, attack: Zombie}
  - {at: main2, expect: [{player: B, life: 18}, {card: Zombie, count: 0}]}
---
title: Frenzy triggers only for an unblocked attacker
players: {A: {battlefield: [Frenzy Sliver]}, B: {}}
steps:
  - attack: Frenzy Sliver
  - {at: main2, expect: [{player: B, life: 18}]}
---
title: An effect can let a creature boast twice
players: {A: {battlefield: [Fearless Pup, 9 Mountain, "Birgi, God of Storytelling"]}, B: {}}
steps:
  - attack: Fearless Pup
  - activate: Fearless Pup
  - activate: Fearless Pup
  - resolve: all
  - expect: [{card: Fearless Pup, pt: 5/1}, {cannot: {activate: Fearless Pup}}]
---
title: Mobilize X counts as it resolves
players: {A: {battlefield: [Avenger of the Fallen], graveyard: [3 Grizzly Bears]}, B: {}}
steps:
  - attack: Avenger of the Fallen
  - resolve: all
  - expect: [{card: Warrior, is: attacking, tapped: true, count: 3}]
---
title: Each of a doubled myriad's tokens has its own defender
players:
  A: {battlefield: [Warchief Giant, Parallel Lives], choices: [yes, C, Garruk Wildspeaker]}
  B: {}
  C: {battlefield: [Garruk Wildspeaker]}
steps:
  - attack: [{card: Warchief Giant, defender: B}]
  - at: main2
  - expect: [{player: C, life: 15}, {card: Garruk Wildspeaker, zone: graveyard}]
