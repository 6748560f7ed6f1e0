title: A question takes the first answer that fits it, wherever that stands
players:
  A: {battlefield: [Birds of Paradise, Mountain], hand: [Shock], choices: [B, Blue]}
  B: {}
steps:
  - cast: Shock
  - activate: Birds of Paradise
  - expect: [{player: B, life: 18}, {player: A, mana: "{U}"}]
---
title: A name stands for yes, and done for no
cards:
  - {name: Altar Imp, mana_cost: "{0}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: "When ~ enters, you may sacrifice a land. If you do, you gain 3 life."}
players:
  A: {battlefield: [Plains, Swamp], hand: [2 Altar Imp], choices: [done, Swamp, no]}
  B: {}
steps:
  - cast: Altar Imp
  - resolve: all
  - expect: [{player: A, life: 20}]
  - cast: Altar Imp
  - resolve: all
  - expect: [{player: A, life: 23}, {card: Swamp, zone: graveyard}]
---
title: A question with one legal answer uses up the next answer if that is the one
players:
  A: {battlefield: [2 Forest, Grizzly Bears], hand: [2 Giant Growth, Ornithopter], choices: [Grizzly Bears, Ornithopter]}
  B: {}
steps:
  - cast: Giant Growth
  - cast: Ornithopter
  - cast: Giant Growth
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}, {card: Ornithopter, pt: 3/5}]
---
title: A step's targets are not taken by the abilities that it triggers
players:
  A: {battlefield: [Blood Artist, {card: Walking Ballista, counters: {+1/+1: 1}}], choices: [B]}
  B: {}
  C: {}
steps:
  - {activate: Walking Ballista, ability: Remove, targets: [C]}
  - resolve: all
  - expect: [{player: B, life: 19}, {player: C, life: 19}]
---
title: Triggers go on the stack in the order that is given
players:
  A: {battlefield: [Soul Warden, 2 Forest], hand: [Elvish Visionary], choices: [{trigger: Elvish Visionary}]}
  B: {}
steps:
  - cast: Elvish Visionary
  - resolve: 2
  - expect: [{player: A, life: 21}, {player: A, zone: hand, count: 0}]
---
title: One name may have two shares of a division
players:
  A: {battlefield: [Hill Giant], choices: [{divide: {Giant Spider: 1, Giant Spider: 2}}]}
  B: {battlefield: [{card: Giant Spider, id: first}, {card: Giant Spider, id: second}]}
steps:
  - attack: Hill Giant
  - block: [{card: Giant Spider, attacker: Hill Giant}, {card: Giant Spider, attacker: Hill Giant}]
  - {at: main2, expect: [{card: first, damage: 1}, {card: second, damage: 2}]}
---
title: A can check looks at every answer, and uses none up
players:
  A: {battlefield: [Mountain], hand: [Shock, Counterspell], choices: [B]}
  B: {}
steps:
  - expect: [{can: {cast: Shock}}, {cannot: {cast: Counterspell}}, {cannot: {cast: Shock, by: B}}, {card: Mountain, tapped: false}]
  - cast: Shock
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Life is paid for a Phyrexian symbol only where there is no other way
players:
  A: {battlefield: [Wastes, Swamp], hand: [Dismember]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Dismember, targets: [Hill Giant]}
  - expect: [{player: A, life: 18}]
---
title: The mana that is asked for picks the ability
players: {A: {battlefield: [3 Adarkar Wastes]}, B: {}}
steps:
  - {activate: Adarkar Wastes, mana: "{C}"}
  - {activate: Adarkar Wastes, mana: "{U}"}
  - {activate: Adarkar Wastes, mana: "{R}", attempt: true}
  - expect: [{player: A, mana: "{U}{C}", life: 19}, {player: A, mana: {U: 1, R: 0}}, {card: Adarkar Wastes, tapped: false, count: 1}]
---
title: An optional target that does not fit goes to the next word "target"
cards:
  - {name: Two Jobs, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy up to one target artifact. Tap up to one target creature."}
players:
  A: {hand: [2 Two Jobs]}
  B: {battlefield: [Sol Ring, Hill Giant]}
steps:
  - {cast: Two Jobs, targets: []}
  - {cast: Two Jobs, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Sol Ring}, {card: Hill Giant, tapped: true}]
---
title: The only permission to cast a card does not use up its name
players:
  A: {battlefield: [Viscera Seer, Walking Corpse, Swamp], graveyard: [Gravecrawler], choices: [Gravecrawler]}
  B: {}
steps:
  - cast: Gravecrawler
  - activate: Viscera Seer
  - expect: [{card: Gravecrawler, zone: graveyard}, {card: Viscera Seer}, {card: Walking Corpse}]
---
title: Of two permissions to cast the same way, the one that is named is used
cards:
  - {name: Thrifty Sexton, type_line: Enchantment, oracle_text: "Once during each of your turns, you may cast a creature spell from your graveyard."}
  - {name: Bear Warden, type_line: Enchantment, oracle_text: "You may cast Bear spells from your graveyard."}
players:
  A: {battlefield: [Thrifty Sexton, Bear Warden, 4 Forest], graveyard: [Grizzly Bears, Llanowar Elves], choices: [Thrifty Sexton]}
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears}, {cannot: {cast: Llanowar Elves}}]
