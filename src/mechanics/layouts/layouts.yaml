title: A Saga runs through its chapters and is then sacrificed
players: {A: {battlefield: [3 Plains], hand: [History of Benalia]}, B: {}}
steps:
  - cast: History of Benalia
  - resolve: all
  - expect: [{card: Knight, count: 1}, {card: History of Benalia, counters: {lore: 1}}]
  - {at: turn 3, resolve: all}
  - expect: [{card: Knight, count: 2}]
  - at: turn 5
  - expect: [{card: History of Benalia, counters: {lore: 3}}]
  - resolve: all
  - expect: [{card: Knight, pt: 4/3, count: 2}, {card: History of Benalia, zone: graveyard}, {cites: 704.5s}]
---
title: Read ahead skips the earlier chapters
players: {A: {battlefield: [3 Forest], hand: [The Weatherseed Treaty], library: [5 Forest], choices: [X=2]}, B: {}}
steps:
  - cast: The Weatherseed Treaty
  - resolve: all
  - expect: [{card: Saproling, count: 1}, {card: Forest, count: 3}]
---
title: A leveler has the size and abilities of its level only
players: {A: {battlefield: [{card: Student of Warfare, counters: {level: 1}}, Plains]}, B: {}}
steps:
  - expect: [{card: Student of Warfare, pt: 1/1, lacks: first strike}]
  - activate: Student of Warfare
  - resolve: all
  - expect: [{card: Student of Warfare, pt: 3/3, has: first strike, lacks: double strike}]
---
title: A Class gains its levels in order
players: {A: {battlefield: [Wizard Class, 8 Island]}, B: {}}
steps:
  - expect: [{cannot: {activate: Wizard Class, ability: "{4}{U}"}}]
  - {activate: Wizard Class, ability: "{2}{U}"}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 2}, {can: {activate: Wizard Class, ability: "{4}{U}"}}]
---
title: A Spacecraft is a creature once it is stationed enough
players: {A: {battlefield: [Uthros Scanship, Craw Wurm, Grizzly Bears], choices: [Craw Wurm]}, B: {}}
steps:
  - activate: Uthros Scanship
  - resolve: all
  - expect: [{card: Uthros Scanship, isNot: Creature, counters: {charge: 6}}]
  - activate: Uthros Scanship
  - resolve: all
  - expect: [{card: Uthros Scanship, is: Creature, has: flying, pt: 4/4}]
---
title: A Case is solved at the end step only if its condition holds
cards:
  - {name: Case of the Crowd, type_line: Enchantment — Case, layout: case, oracle_text: "To solve — You control two or more creatures.\nSolved — Creatures you control get +1/+1."}
players: {A: {battlefield: [Case of the Crowd, Grizzly Bears], hand: [Ornithopter]}, B: {}}
steps:
  - {at: turn 3, expect: [{card: Grizzly Bears, pt: 2/2}]}
  - cast: Ornithopter
  - {at: turn 4, expect: [{card: Grizzly Bears, pt: 3/3}]}
---
title: An Adventure goes to exile, from where only the creature can be cast
players: {A: {battlefield: [6 Forest], hand: [Lovestruck Beast]}, B: {}}
steps:
  - cast: Heart's Desire
  - resolve: all
  - expect: [{card: Human, count: 1}, {card: Lovestruck Beast, zone: exile}, {cannot: {cast: Heart's Desire}}]
  - cast: Lovestruck Beast
  - resolve: all
  - expect: [{card: Lovestruck Beast, pt: 5/5}]
---
title: Fuse casts both halves
players:
  A: {battlefield: [2 Mountain, Plains], hand: [Wear // Tear]}
  B: {battlefield: [Ornithopter, Glorious Anthem]}
steps:
  - {cast: Wear // Tear, using: fuse, targets: [Ornithopter, Glorious Anthem]}
  - resolve: all
  - expect: [{player: B, zone: graveyard, count: 2}]
---
title: The aftermath half is cast only from the graveyard, and is exiled
players: {A: {battlefield: [3 Mountain, 3 Swamp], hand: [Cut // Ribbons]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - expect: [{cannot: {cast: Ribbons}}]
  - {cast: Cut, targets: [Grizzly Bears]}
  - {cast: Ribbons, x: 1}
  - resolve: all
  - expect: [{player: B, life: 19}, {card: Cut // Ribbons, zone: exile}]
---
title: A modal double-faced card can be played as its land face
players: {A: {hand: [Bala Ged Recovery]}, B: {}}
steps:
  - play: Bala Ged Sanctuary
  - expect: [{card: Bala Ged Sanctuary, tapped: true}]
---
title: A Room has only its unlocked doors
players: {A: {battlefield: [7 Swamp], hand: [Derelict Attic // Widow's Walk]}, B: {}}
steps:
  - cast: Widow's Walk
  - resolve: all
  - expect: [{player: A, life: 20}]
  - {activate: Widow's Walk, ability: unlock}
  - resolve: all
  - expect: [{player: A, life: 18}, {player: A, zone: hand, count: 2}]
---
title: A second activation does not transform a permanent back
players: {A: {battlefield: [Thraben Gargoyle, 12 Wastes]}, B: {}}
steps:
  - activate: Thraben Gargoyle
  - {activate: Thraben Gargoyle, respond: true}
  - resolve: all
  - expect: [{card: Stonewing Antagonizer, pt: 4/2}, {cites: 701.27f}]
---
title: Disturb casts the back face from the graveyard
players: {A: {battlefield: [2 Island], graveyard: [Baithook Angler]}, B: {}}
steps:
  - {cast: Hook-Haunt Drifter, using: disturb}
  - resolve: all
  - expect: [{card: Hook-Haunt Drifter, has: flying}]
---
title: A prototyped spell is smaller and coloured
players: {A: {battlefield: [3 Plains], hand: [Combat Thresher]}, B: {}}
steps:
  - {cast: Combat Thresher, using: prototype}
  - resolve: all
  - expect: [{card: Combat Thresher, pt: 1/1, is: white}]
---
title: A prepared creature's spell can be cast once
players: {A: {battlefield: [5 Mountain, 2 Mountain], hand: [Maelstrom Artisan]}, B: {battlefield: [2 Mutavault]}}
steps:
  - cast: Maelstrom Artisan
  - {cast: Rocket Volley, targets: [Mutavault]}
  - resolve: all
  - expect: [{card: Mutavault, count: 1}, {zone: exile, count: 0}]
---
title: A flip card keeps its colour and takes its other half
players: {A: {battlefield: [Akki Lavarunner]}, B: {}}
steps:
  - attack: Akki Lavarunner
  - {at: main2, expect: [{card: "Tok-Tok, Volcano Born", pt: 2/2, is: [red, Legendary]}]}
---
title: A merged permanent has every card's abilities, and all its cards leave together
players:
  A: {battlefield: [3 Forest, Storm Crow, Island], hand: [Gemrazer, Unsummon], choices: [over]}
  B: {battlefield: [Ornithopter]}
steps:
  - {cast: Gemrazer, using: mutate, targets: [Storm Crow]}
  - resolve: all
  - expect: [{card: Gemrazer, pt: 4/4, has: [flying, trample]}, {card: Ornithopter, zone: graveyard}]
  - {cast: Unsummon, targets: [Gemrazer]}
  - resolve: all
  - expect: [{card: Gemrazer, zone: hand}, {card: Storm Crow, zone: hand}]
---
title: More Than Meets the Eye casts the back face, which is a creature only on its controller's turn
players: {A: {battlefield: [2 Plains], hand: ["Ratchet, Field Medic"]}, B: {}}
steps:
  - {cast: "Ratchet, Rescue Racer", using: more than meets the eye}
  - resolve: all
  - expect: [{card: "Ratchet, Rescue Racer", is: Creature, has: living metal}]
  - {at: turn 2, expect: [{card: "Ratchet, Rescue Racer", isNot: Creature}]}
---
title: To convert is to transform
players: {A: {battlefield: ["Ratchet, Rescue Racer", Ornithopter]}, B: {battlefield: [Mountain], hand: [Lightning Bolt]}}
steps:
  - {cast: Lightning Bolt, targets: [Ornithopter]}
  - resolve: all
  - expect: [{card: "Ratchet, Field Medic"}]
---
title: Unlocking the second door by an effect fully unlocks the Room
cards:
  - {name: Spare Key, mana_cost: "{0}", type_line: Sorcery, oracle_text: Unlock a locked door of target Room you control.}
players: {A: {battlefield: [4 Swamp, Balemurk Leech], hand: [Derelict Attic // Widow's Walk, Spare Key]}, B: {}}
steps:
  - cast: Widow's Walk
  - resolve: all
  - expect: [{player: B, life: 19}]
  - cast: Spare Key
  - resolve: all
  - expect: [{player: B, life: 18}, {player: A, life: 18}]
---
title: Solving a Case can trigger an ability
cards:
  - {name: Easy Case, type_line: Enchantment — Case, oracle_text: "To solve — You control an enchantment.\nWhenever you solve a Case, you gain 3 life."}
players: {A: {battlefield: [Easy Case]}, B: {}}
steps:
  - {at: turn 4, expect: [{player: A, life: 23}]}
