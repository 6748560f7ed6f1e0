title: A spell is kicked only if its caster says so
players:
  A: {battlefield: [6 Mountain], hand: [2 Burst Lightning], choices: [yes, no]}
  B: {}
steps:
  - {cast: Burst Lightning, targets: [B]}
  - {cast: Burst Lightning, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 14}
---
title: Multikicker counts each payment
players:
  A: {battlefield: [4 Forest], hand: [Everflowing Chalice], choices: [yes, yes, no]}
  B: {}
steps:
  - cast: Everflowing Chalice
  - resolve: all
  - expect:
      - {card: Everflowing Chalice, counters: {charge: 2}}
---
title: Replicate copies the spell for each payment
players:
  A: {battlefield: [6 Mountain], hand: [Pyromatics], choices: [yes, yes, no]}
  B: {}
steps:
  - {cast: Pyromatics, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 17}
---
title: Affinity counts only your artifacts
players:
  A: {battlefield: [3 Memnite], hand: [Frogmite, Ornithopter]}
  B: {battlefield: [Memnite]}
steps:
  - expect:
      - {cannot: {cast: Frogmite}}
  - cast: Ornithopter
  - resolve: all
  - expect:
      - {can: {cast: Frogmite}}
---
title: Split second allows mana abilities and nothing else
players:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {battlefield: [2 Island, Prodigal Sorcerer], hand: [Counterspell]}
steps:
  - {cast: Sudden Shock, targets: [B]}
  - expect:
      - {cannot: {cast: Counterspell}}
      - {cannot: {activate: Prodigal Sorcerer}}
      - {can: {activate: Island}}
---
title: Flash lets a creature be cast in another player's turn
players:
  A: {battlefield: [2 Forest], hand: [Ashcoat Bear, Grizzly Bears]}
  B: {}
steps:
  - at: turn 2
  - expect:
      - {can: {cast: Ashcoat Bear}}
      - {cannot: {cast: Grizzly Bears}}
---
title: A bargained spell does more
players:
  A: {battlefield: [Mountain, Memnite], hand: [Torch the Tower], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Torch the Tower, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Hill Giant, count: 0}
      - {card: Memnite, zone: graveyard}
---
title: Offspring makes a 1/1 copy, which makes none
players:
  A: {battlefield: [4 Mountain], hand: [Coruscation Mage], choices: [yes]}
  B: {}
steps:
  - cast: Coruscation Mage
  - resolve: all
  - expect:
      - {card: Coruscation Mage, count: 2}
      - {card: Coruscation Mage, is: token, pt: 1/1}
---
title: Squad makes a copy for each payment
players:
  A: {battlefield: [8 Plains], hand: [Ultramarines Honour Guard], choices: [yes, yes, no]}
  B: {}
steps:
  - cast: Ultramarines Honour Guard
  - resolve: all
  - expect:
      - {card: Ultramarines Honour Guard, count: 3}
---
title: Casualty copies the spell
players:
  A: {battlefield: [2 Mountain, Hill Giant], hand: [Light 'Em Up], choices: [yes, Hill Giant, no]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {cast: Light 'Em Up, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {card: Craw Wurm, zone: graveyard}
---
title: Conspire taps two creatures of the spell's color
players:
  A: {battlefield: [4 Mountain, 2 Hill Giant], hand: [Burn Trail], choices: [yes]}
  B: {}
steps:
  - {cast: Burn Trail, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 14}
      - {card: Hill Giant, tapped: true, count: 2}
---
title: Undaunted counts opponents
players:
  A: {battlefield: [5 Plains], hand: [Sublime Exhalation]}
  B: {}
  C: {life: 20}
steps:
  - expect:
      - {can: {cast: Sublime Exhalation}}
---
title: A compleated planeswalker has two loyalty less for a symbol paid with life
players:
  A: {battlefield: [2 Forest, 2 Island], hand: ["Tamiyo, Compleated Sage"]}
  B: {}
steps:
  - cast: Tamiyo, Compleated Sage
  - resolve: all
  - expect:
      - {card: "Tamiyo, Compleated Sage", counters: {loyalty: 3}}
      - {player: A, life: 18}
---
title: Teamwork taps creatures with enough power
players:
  A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Repulsor Blast], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Repulsor Blast, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, tapped: true}
      - {player: B, life: 18}
---
title: Of two offspring abilities with one cost, only the one that was paid for triggers
players:
  A: {battlefield: ["Zinnia, Valley's Voice", 6 Plains], hand: [Fruitful Hare], choices: [yes, no]}
  B: {}
cards:
  - {name: Fruitful Hare, mana_cost: "{W}", type_line: Creature — Rabbit, power: "2", toughness: "2", oracle_text: "Offspring {2}"}
steps:
  - cast: Fruitful Hare
  - resolve: all
  - expect: [{card: Fruitful Hare, count: 2}]
---
title: Two offspring abilities that are both paid for make a token each
players:
  A: {battlefield: ["Zinnia, Valley's Voice", 6 Plains], hand: [Fruitful Hare], choices: [yes, yes]}
  B: {}
cards:
  - {name: Fruitful Hare, mana_cost: "{W}", type_line: Creature — Rabbit, power: "2", toughness: "2", oracle_text: "Offspring {2}"}
steps:
  - cast: Fruitful Hare
  - resolve: all
  - expect: [{card: Fruitful Hare, count: 3}]
---
title: A spell that has split second if kicked has it on the stack
players:
  A: {battlefield: [4 Mountain], hand: [Molten Disaster], choices: [yes]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Molten Disaster, x: 1}
  - expect: [{cannot: {cast: Shock, targets: [A], by: B}}]
