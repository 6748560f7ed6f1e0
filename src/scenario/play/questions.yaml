title: Scry takes the names that leave the top
players:
  A: {battlefield: [Island], hand: [Serum Visions], library: [Plains, Shock, Forest, Swamp], choices: [Shock]}
  B: {}
steps:
  - cast: Serum Visions
  - {at: turn 3, expect: [{card: Forest, zone: hand}, {card: Shock, zone: library}]}
---
title: Cards go on a library in the order in which they are named
players:
  A: {battlefield: [Island], hand: [Index], library: [Plains, Shock, Forest], choices: [Forest, Plains, Shock]}
  B: {}
steps:
  - cast: Index
  - {at: turn 3, expect: [{card: Shock, zone: hand}]}
---
title: The oldest legend stays unless another is named
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", id: a1}, {card: "Isamaru, Hound of Konda", id: a2}]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", id: b1}, {card: "Isamaru, Hound of Konda", id: b2}], choices: [b2]}
steps:
  - expect: [{card: a1}, {card: a2, zone: graveyard}, {card: b2}, {card: b1, zone: graveyard}]
---
title: A replacement effect is picked by its source's name
players:
  A: {battlefield: [Hardened Scales, Corpsejack Menace, Forest], hand: [Battlegrowth], choices: [Corpsejack Menace, Corpsejack Menace]}
  B: {}
steps:
  - cast: Battlegrowth
  - resolve: all
  - expect: [{card: Corpsejack Menace, counters: {+1/+1: 3}}]
---
title: A cost that can be repeated is asked again after each yes
players: {A: {battlefield: [6 Wastes], hand: [Everflowing Chalice], choices: [true, yes, false]}, B: {}}
steps:
  - cast: Everflowing Chalice
  - resolve: all
  - expect: [{card: Everflowing Chalice, counters: {charge: 2}}, {card: Wastes, tapped: true, count: 4}]
---
title: The only legal way to cast is taken, and using can rule it out
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {hand: [Force of Will, Counterspell]}
steps:
  - {cast: Shock, targets: [B]}
  - expect: [{cannot: {cast: Force of Will, using: normal}}, {can: {cast: Force of Will, using: alternative}}]
  - {cast: Force of Will, respond: true}
  - resolve: all
  - expect: [{player: B, life: 19}, {card: Counterspell, zone: exile}]
---
title: As few creatures convoke as are needed, unless they are named
players:
  A: {battlefield: [4 Mountain, 3 Raging Goblin, Hill Giant], hand: [2 Stoke the Flames], choices: [Hill Giant, done]}
  B: {}
steps:
  - {cast: Stoke the Flames, targets: [B]}
  - expect: [{card: Hill Giant, tapped: true}, {card: Mountain, tapped: true, count: 3}]
  - {cast: Stoke the Flames, targets: [B]}
  - expect: [{card: Raging Goblin, tapped: true, count: 3}]
---
title: A face's name casts that face only, and a card's full name wins over a face
players:
  A: {battlefield: [2 Mountain], hand: [Bonecrusher Giant]}
  B: {}
steps:
  - expect: [{cannot: {cast: Bonecrusher Giant}}, {can: {cast: Stomp}}, {can: {cast: Bonecrusher Giant // Stomp}}, {card: Stomp, zone: hand}]
  - {cast: Stomp, targets: [B]}
  - expect: [{card: Stomp, zone: stack}, {card: Bonecrusher Giant, zone: stack, count: 0}]
---
title: X is the least that is legal
players:
  A: {battlefield: [4 Island], hand: [Repeal]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Repeal, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}, {card: Island, tapped: true, count: 3}]
---
title: A required target that the step lacks becomes a question
players:
  A: {battlefield: [Forest, Hill Giant], hand: [Prey Upon], choices: [Llanowar Elves]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
steps:
  - {cast: Prey Upon, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Llanowar Elves, zone: graveyard}]
---
title: A division of trample damage names the defender too
players:
  A: {battlefield: [Colossal Dreadmaw], choices: [{divide: {Grizzly Bears: 5, B: 1}}]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: Colossal Dreadmaw
  - block: {card: Grizzly Bears, attacker: Colossal Dreadmaw}
  - {at: main2, expect: [{player: B, life: 19}]}
---
title: A battle of the set-up asks for its protector
players:
  A: {battlefield: [Invasion of Dominaria, Hill Giant], choices: [C]}
  B: {battlefield: [Giant Spider]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - attack: {card: Hill Giant, defender: Invasion of Dominaria}
  - {block: [{card: Giant Spider, attacker: Hill Giant}, {card: Grizzly Bears, attacker: Hill Giant}], attempt: true}
  - expect: [{card: Grizzly Bears, is: blocking}, {card: Giant Spider, isNot: blocking}]
---
title: Special actions, loyalty costs and keywords all name an ability
players:
  A: {battlefield: [3 Mountain, Jace Beleren, Hill Giant, Bonesplitter], hand: [Rift Bolt]}
  B: {}
steps:
  - {activate: Rift Bolt, ability: suspend}
  - {activate: Jace Beleren, ability: −1, targets: B}
  - {activate: Bonesplitter, ability: EQUIP}
  - resolve: all
  - expect: [{card: Rift Bolt, zone: exile, counters: {time: 1}}, {player: B, zone: hand, count: 1}, {card: Hill Giant, pt: 5/3}]
---
title: A loyalty cost needs no quotes
players: {A: {battlefield: [Jace Beleren]}, B: {}}
steps:
  - {activate: Jace Beleren, ability: +2}
  - expect: [{card: Jace Beleren, counters: {loyalty: 5}}]
---
title: The untap and cleanup steps are stopped at after their actions
players: {A: {hand: [8 Forest], battlefield: [{card: Hill Giant, damage: 1}]}, B: {battlefield: [{card: Island, tapped: true}]}}
steps:
  - {at: cleanup, expect: [{card: Hill Giant, damage: 0}, {player: A, zone: hand, count: 7}, {card: Island, tapped: true}]}
  - {at: turn 2 untap, expect: [{card: Island, tapped: false}, {player: B, zone: hand, count: 0}]}
---
title: A refusal cites every rule that forbids the action
players: {A: {battlefield: [{card: Prodigal Pyromancer, new: true, tapped: true}]}, B: {}}
steps:
  - {activate: Prodigal Pyromancer, targets: [B], attempt: true}
  - expect: [{cites: 302.6}, {cites: 107.5}]
---
title: An illegal answer is passed over for one that fits
players:
  A: {battlefield: [2 Swamp], hand: [Doom Blade], choices: [Typhoid Rats, Hill Giant]}
  B: {battlefield: [Grizzly Bears, Typhoid Rats, Hill Giant]}
steps:
  - cast: Doom Blade
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: A colour, a type and a card name are answered by the word
players:
  A: {battlefield: [Voice of All, Adaptive Automaton, Meddling Mage, Grizzly Bears], choices: [lightning bolt, Bear, red]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt, Shock]}
steps:
  - expect:
      - {card: Voice of All, has: protection from red, lacks: protection from blue}
      - {cannot: {cast: Shock, targets: [Voice of All]}}
      - {card: Grizzly Bears, pt: 3/3}
      - {cannot: {cast: Lightning Bolt}}
      - {can: {cast: Shock}}
---
title: Coin flips are fixed in advance
flips: [lose, win]
players: {A: {battlefield: [Mana Crypt]}, B: {}}
steps:
  - {at: turn 5, expect: [{player: A, life: 17}]}
---
title: An unless cost is not paid without a yes
players:
  A: {battlefield: [5 Mountain], hand: [2 Shock], choices: [no, yes]}
  B: {battlefield: [4 Island], hand: [2 Mana Leak]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Mana Leak, respond: true}
  - {cast: Shock, targets: [B]}
  - {cast: Mana Leak, respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}]
