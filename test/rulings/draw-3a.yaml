# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: A second Aladdin's Lamp replaces the draw of the first
mana: enough
players:
  A: {battlefield: [{card: Aladdin's Lamp, id: one}, {card: Aladdin's Lamp, id: two}], library: [Forest, Island, Shock, 9 Wastes], choices: [Island, Shock]}
steps:
  - {activate: one, x: 2}
  - {activate: two, x: 2}
  - {effect: "Draw a card."}
  - expect: [{zone: hand, player: A, count: 1}, {card: Shock, zone: hand}]
---
title: Alms Collector ignores cards that are not drawn
mana: enough
players:
  B: {battlefield: [Alms Collector]}
  A: {hand: [Stock Up]}
steps:
  - {at: turn 2, cast: Stock Up}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}, {zone: hand, player: B, count: 0}]
---
title: Angel of Serenity exiles for good if it has left already
mana: enough
players:
  A: {hand: [Angel of Serenity], choices: [Hill Giant, done]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Angel of Serenity
  - resolve: 1
  - {effect: "Destroy target creature.", targets: [Angel of Serenity], respond: true}
  - at: turn 2
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Anointed Peacekeeper can name a card that it has not seen
mana: enough
players:
  A: {hand: [Anointed Peacekeeper]}
  B: {hand: [Shock]}
steps:
  - cast: Anointed Peacekeeper
  - expect: [{can: {answer: Grizzly Bears, by: A}}]
  - resolve: all
---
title: X is 0 for the tokens of Araumi's encore
mana: enough
players:
  A: {battlefield: [Araumi of the Dead Tide], graveyard: [Shock, Ivy Elemental], choices: [Shock]}
steps:
  - {activate: Araumi of the Dead Tide, targets: [Ivy Elemental]}
  - activate: Ivy Elemental
  - resolve: all
  - expect: [{card: Ivy Elemental, zone: exile}, {card: Ivy Elemental, count: 0}]
---
title: The creature that Asmoranomardicadaistinaculdacar targets is the source of the damage
mana: enough
players:
  A: {battlefield: [Asmoranomardicadaistinaculdacar, 2 Food]}
  B: {battlefield: [Vampire Nighthawk]}
steps:
  - {activate: Asmoranomardicadaistinaculdacar, targets: [Vampire Nighthawk]}
  - resolve: all
  - expect: [{player: B, life: 26}]
---
title: Autumn Willow can be countered
mana: enough
players:
  A: {hand: [Autumn Willow]}
  B: {hand: [Counterspell]}
steps:
  - cast: Autumn Willow
  - expect: [{can: {cast: Counterspell, by: B}}]
---
title: A third Brothers Yamazaki brings the legend rule back
mana: enough
players:
  A: {battlefield: [2 Brothers Yamazaki], hand: [Brothers Yamazaki]}
steps:
  - expect: [{card: Brothers Yamazaki, count: 2}]
  - cast: Brothers Yamazaki
  - resolve: all
  - expect: [{card: Brothers Yamazaki, count: 1}]
---
title: Brutal Hordechief drains the player whom each creature attacks
mana: enough
players:
  A: {battlefield: [Brutal Hordechief, Grizzly Bears, Hill Giant]}
  B: {life: 20}
  C: {life: 20}
steps:
  - attack: [{card: Brutal Hordechief, defender: B}, {card: Grizzly Bears, defender: C}, {card: Hill Giant, defender: C}]
  - resolve: all
  - expect: [{player: A, life: 23}, {player: B, life: 19}, {player: C, life: 18}]
---
title: What Call for Aid borrows can't be sacrificed
mana: enough
players:
  A: {hand: [Call for Aid], battlefield: [Ashnod's Altar]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Call for Aid, targets: [B]}
  - {effect: "Sacrifice a creature."}
  - expect: [{card: Hill Giant, player: A}, {cannot: {activate: Ashnod's Altar}}]
---
title: Chaotic Transformation exiles its targets at once
mana: enough
players:
  A: {hand: [Chaotic Transformation], battlefield: [Sol Ring, Super Shredder]}
steps:
  - {cast: Chaotic Transformation, targets: [Sol Ring, Super Shredder]}
  - resolve: all
  - expect: [{triggered: Super Shredder, count: 1}, {zone: exile, count: 2}]
---
title: A large number keeps everything from Choice of Damnations
mana: enough
players:
  A: {hand: [Choice of Damnations], choices: [no]}
  B: {battlefield: [3 Forest], choices: [X=5]}
steps:
  - {cast: Choice of Damnations, targets: [B]}
  - resolve: all
  - expect: [{card: Forest, count: 3}, {player: B, life: 20}]
---
title: Convoke can pay for Chorus of the Conclave's counters
players:
  A: {battlefield: [Chorus of the Conclave, 7 Grizzly Bears], hand: [Siege Wurm], choices: [yes, X=1]}
steps:
  - cast: Siege Wurm
  - resolve: all
  - expect: [{card: Siege Wurm, pt: 6/6}]
---
title: Comeuppance is the source of its own damage
mana: enough
players:
  A: {battlefield: [Vampire Nighthawk]}
  B: {hand: [Comeuppance]}
steps:
  - attack: [Vampire Nighthawk]
  - {cast: Comeuppance, by: B}
  - at: main2
  - expect: [{card: Vampire Nighthawk, damage: 2}, {player: A, life: 20}, {player: B, life: 20}]
---
title: Common Cause looks at every player's creatures
mana: enough
players:
  A: {battlefield: [Common Cause, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - expect: [{card: Grizzly Bears, pt: 2/2}]
---
title: Crystalline Giant picks and gets its counter in one resolution
mana: enough
players:
  A: {battlefield: [{card: Crystalline Giant, counters: {flying: 1, first strike: 1, deathtouch: 1, hexproof: 1, lifelink: 1, menace: 1, reach: 1, trample: 1, vigilance: 1}}]}
steps:
  - at: begin-combat
  - resolve: 1
  - expect: [{card: Crystalline Giant, pt: 4/4}]
---
title: The token of Dance of Many gets its entering counters
mana: enough
players:
  A: {hand: [Dance of Many], battlefield: [Kalonian Hydra]}
steps:
  - cast: Dance of Many
  - resolve: all
  - expect: [{card: Kalonian Hydra, is: token, pt: 4/4}]
---
title: With Defensive Formation the defender decides about Thorn Elemental
mana: enough
players:
  A: {battlefield: [Thorn Elemental], choices: [yes]}
  B: {battlefield: [Defensive Formation, Wall of Stone], choices: [no]}
steps:
  - attack: [Thorn Elemental]
  - block: [{card: Wall of Stone, attacker: Thorn Elemental}]
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: Deliver Unto Evil looks for Bolas as it resolves
mana: enough
players:
  A: {hand: [Deliver Unto Evil], graveyard: [Shock, Opt], battlefield: ["Nicol Bolas, God-Pharaoh"]}
steps:
  - {cast: Deliver Unto Evil, targets: [Shock, Opt]}
  - {effect: "Exile all planeswalkers.", respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
---
title: Desecrator Hag picks its card as it resolves
mana: enough
players:
  A: {hand: [Desecrator Hag], graveyard: [Grizzly Bears], battlefield: [Craw Wurm]}
steps:
  - cast: Desecrator Hag
  - resolve: 1
  - {effect: "Destroy target creature.", targets: [Craw Wurm], respond: true}
  - resolve: all
  - expect: [{card: Craw Wurm, zone: hand}]
---
title: What Desertion takes never reaches a graveyard
mana: enough
players:
  A: {hand: [Vigor]}
  B: {hand: [Desertion]}
steps:
  - cast: Vigor
  - {cast: Desertion, by: B, targets: [Vigor], respond: true}
  - resolve: all
  - expect: [{card: Vigor, player: B}, {triggered: Vigor, count: 0}]
---
title: Dream Leash stays on a permanent that untaps
mana: enough
players:
  A: {hand: [Dream Leash]}
  B: {battlefield: [{card: Hill Giant, tapped: true}]}
steps:
  - {cast: Dream Leash, targets: [Hill Giant]}
  - {effect: "Untap all creatures."}
  - expect: [{card: Hill Giant, player: A, tapped: false}]
---
title: Duel for Dominance fights without a coven
mana: enough
players:
  A: {hand: [Duel for Dominance], battlefield: [Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Duel for Dominance, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3, damage: 2}, {card: Grizzly Bears, zone: graveyard}]
---
title: Evolving Door counts colours and does not compare them
mana: enough
players:
  A: {battlefield: [Evolving Door, Grizzly Bears], library: [Hill Giant, Boros Recruit], choices: [no]}
steps:
  - activate: Evolving Door
  - resolve: all
  - expect: [{card: Boros Recruit, zone: exile}]
---
title: Fatespinner has both main phases skipped
mana: enough
players:
  A: {battlefield: [Fatespinner]}
  B: {battlefield: [Hulking Raptor, "Neheb, the Eternal"], choices: [main phase]}
steps:
  - at: turn 3
  - expect: [{triggered: Hulking Raptor, count: 0}, {triggered: "Neheb, the Eternal", count: 0}]
---
title: X is 0 for Favor of the Mighty
mana: enough
players:
  A: {battlefield: [Favor of the Mighty, Grizzly Bears], hand: [Endless One]}
steps:
  - {cast: Endless One, x: 5}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: protection from red}, {card: Endless One, lacks: protection from red}]
---
title: A spell whose one target was Fblthp does not resolve
mana: enough
players:
  A: {battlefield: ["Fblthp, the Lost"], hand: [Defiant Strike]}
steps:
  - {cast: Defiant Strike, targets: ["Fblthp, the Lost"]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
---
title: Firebender Ascension's trigger goes above the one that caused it
mana: enough
players:
  A: {battlefield: [{card: Firebender Ascension, counters: {quest: 3}}, Borderland Marauder], choices: [{trigger: Firebender Ascension}, yes]}
steps:
  - attack: [Borderland Marauder]
  - resolve: 2
  - expect: [{card: Borderland Marauder, pt: 3/2}, {zone: stack, count: 1}]
---
title: A Shock with lifelink at its own controller changes no life total
mana: enough
players:
  A: {life: 2, battlefield: [Firesong and Sunspeaker], hand: [Shock]}
steps:
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 2, lost: false}]
---
title: Flesh puts no counters if the card has gone
mana: enough
players:
  A: {hand: [Flesh // Blood], battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
steps:
  - {cast: Flesh, targets: [Hill Giant, Grizzly Bears]}
  - {effect: "Exile all graveyards.", respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}]
---
title: Gaea's Balance may find nothing
mana: enough
players:
  A: {hand: [Gaea's Balance], battlefield: [5 Wastes], library: [Forest, Island], choices: [done, done, done, done, done]}
steps:
  - cast: Gaea's Balance
  - resolve: all
  - expect: [{zone: battlefield, count: 0}]
---
title: Glimpse of Tomorrow counts a commander that goes to the command zone
format: commander
stack: [{cast: Glimpse of Tomorrow, by: A}]
mana: enough
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], choices: [yes]}
steps:
  - resolve: all
  - expect: [{card: "Isamaru, Hound of Konda", zone: command}, {card: Wastes, count: 1}]
---
title: Goliath Hatchery may choose a creature without toxic
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Goliath Hatchery, Tyrranax Rex, Grizzly Bears], choices: [Grizzly Bears]}
  B: {counters: {poison: 3}}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {triggered: Goliath Hatchery}]
---
title: Grinning Totem's card can't be played in the next upkeep
mana: enough
players:
  A: {battlefield: [Grinning Totem]}
  B: {library: [9 Shock]}
steps:
  - {activate: Grinning Totem, targets: [B]}
  - at: turn 2 end
  - expect: [{can: {cast: Shock, by: A}}]
  - at: turn 3 upkeep
  - expect: [{cannot: {cast: Shock, by: A}}]
---
title: The hand from Harness Infinity is discarded down at cleanup
mana: enough
players:
  A: {hand: [Harness Infinity], graveyard: [9 Forest]}
steps:
  - cast: Harness Infinity
  - at: turn 2
  - expect: [{zone: hand, player: A, count: 7}]
---
title: A spell that Hazoret's Undying Fury casts can target an earlier one
mana: enough
players:
  A: {hand: [Hazoret's Undying Fury], library: [Shock, Counterspell], choices: [Shock, Counterspell, B, Shock]}
steps:
  - cast: Hazoret's Undying Fury
  - resolve: all
  - expect: [{player: B, life: 20}, {card: Shock, zone: graveyard}, {card: Counterspell, zone: graveyard}]
---
title: Hellish Rebuke remembers who cast it
mana: enough
players:
  A: {hand: [Hellish Rebuke], battlefield: [Prodigal Sorcerer]}
  B: {life: 20}
steps:
  - cast: Hellish Rebuke
  - {effect: "Gain control of target spell.", by: B, targets: [Hellish Rebuke], respond: true}
  - {activate: Prodigal Sorcerer, targets: [A]}
  - resolve: all
  - expect: [{card: Prodigal Sorcerer, zone: graveyard}, {player: A, life: 17}]
---
title: Hungering Yeti's green permanent may be sacrificed to pay for it
players:
  A: {battlefield: [Tinder Wall, 3 Mountain], hand: [Hungering Yeti]}
steps:
  - {at: end, cast: Hungering Yeti, manaFrom: [Tinder Wall]}
  - resolve: all
  - expect: [{card: Hungering Yeti}]
---
title: Imperial Mask gives a token to the teammate alone
format: two-headed-giant
mana: enough
players:
  A: {hand: [Imperial Mask]}
  B: {}
  C: {}
  D: {}
steps:
  - cast: Imperial Mask
  - resolve: all
  - expect: [{card: Imperial Mask, count: 2}, {card: Imperial Mask, player: B, is: token}]
---
title: Indomitable Creativity exiles nothing from a library without a hit
mana: enough
players:
  A: {hand: [Indomitable Creativity]}
  B: {battlefield: [Hill Giant], library: [5 Forest]}
steps:
  - {cast: Indomitable Creativity, x: 1, targets: [Hill Giant]}
  - resolve: all
  - expect: [{zone: library, player: B, count: 5}, {revealed: Forest, count: 5}]
---
title: Irencrag Feat stops a cascade
mana: enough
players:
  A: {hand: [Irencrag Feat, Bloodbraid Elf], library: [Shock, 9 Wastes], choices: [yes]}
steps:
  - cast: Irencrag Feat
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Shock, zone: library}]
---
title: Jace Reawakened's copy can have a new target
mana: enough
players:
  A: {battlefield: [{card: Jace Reawakened, counters: {loyalty: 6}}], hand: [Shock], choices: [yes, Grizzly Bears]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: Jace Reawakened, ability: "-6"}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Grizzly Bears, zone: graveyard}]
---
title: Koh has a keyword that is an activated ability
mana: enough
players:
  A: {hand: ["Koh, the Face Stealer"], choices: [Abzan Falconer], battlefield: [Fervor]}
  B: {battlefield: [Abzan Falconer]}
steps:
  - cast: "Koh, the Face Stealer"
  - {activate: "Koh, the Face Stealer", ability: Pay 1 life}
  - {activate: "Koh, the Face Stealer", ability: outlast}
  - resolve: all
  - expect: [{card: "Koh, the Face Stealer", pt: 7/7, lacks: flying}]
---
title: What leaves for Lich's Mirror triggers after the life total is set
mana: enough
players:
  A: {life: 1, battlefield: [Lich's Mirror, Thragtusk]}
steps:
  - {effect: "You lose 1 life."}
  - expect: [{player: A, life: 20}, {zone: stack, count: 1}]
---
title: Lich's Mirror takes back what its controller owns from others
mana: enough
players:
  A: {life: 1, battlefield: [Lich's Mirror]}
  B: {battlefield: [{card: Hill Giant, owner: A}]}
steps:
  - {effect: "You lose 1 life."}
  - expect: [{zone: battlefield, count: 0}]
---
title: Master of Predicaments casts a creature in combat, and X is 0
mana: enough
players:
  A: {battlefield: [Master of Predicaments], hand: [Endless One], choices: [yes]}
  B: {choices: [yes]}
steps:
  - attack: [Master of Predicaments]
  - at: main2
  - expect: [{card: Endless One, zone: graveyard}]
---
title: Metamorphic Alteration keeps the values that it first copied
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Hill Giant, id: giant}, Craw Wurm], hand: [Metamorphic Alteration], choices: [giant]}
steps:
  - {cast: Metamorphic Alteration, targets: [bears]}
  - {effect: "Target creature becomes a copy of another target creature until end of turn.", targets: [giant, Craw Wurm]}
  - expect: [{card: Hill Giant, count: 1}, {card: Craw Wurm, count: 2}]
---
title: Metamorphic Alteration copies a token without making one
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Metamorphic Alteration], choices: [Beast]}
steps:
  - {effect: "Create a 3/3 green Beast creature token."}
  - {cast: Metamorphic Alteration, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Beast, isNot: token, pt: 3/3}]
---
title: Minion of Leshrac can't target itself
mana: enough
players:
  A: {battlefield: [Minion of Leshrac, Forest]}
steps:
  - expect: [{cannot: {activate: Minion of Leshrac, targets: [Minion of Leshrac]}}, {can: {activate: Minion of Leshrac}}]
---
title: Mirrormind Crown copies a token as it was made
mana: enough
players:
  A: {battlefield: [Mirrormind Crown], choices: [yes]}
steps:
  - {effect: "Create a 3/3 green Beast creature token."}
  - {effect: "Put a +1/+1 counter on each creature."}
  - {activate: Mirrormind Crown, targets: [Beast]}
  - {at: turn 2, effect: "Create a Treasure token.", by: A}
  - expect: [{card: Beast, pt: 3/3, count: 1}, {card: Treasure, count: 0}]
---
title: Moonhold does not stop a land from being put onto the battlefield
players:
  A: {mana: "{R}{R}{R}", hand: [Moonhold, Forest]}
steps:
  - {cast: Moonhold, targets: [A]}
  - {effect: "Put a land card from your hand onto the battlefield."}
  - expect: [{card: Forest}]
---
title: Mystic Reflection copies a creature that has left
mana: enough
players:
  A: {battlefield: [Craw Wurm], hand: [Mystic Reflection, Llanowar Elves]}
steps:
  - {cast: Mystic Reflection, targets: [Craw Wurm]}
  - {effect: "Exile all creatures."}
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{card: Craw Wurm, pt: 6/4}]
---
title: Ninja Teen allows a card's own sneak from the graveyard
players:
  A: {battlefield: [Ninja Teen, Grizzly Bears, 5 Swamp], graveyard: [Foot Ninjas]}
steps:
  - {activate: Ninja Teen, ability: "{1}{B}"}
  - {activate: Ninja Teen, ability: "{B}"}
  - {at: turn 3, attack: [Grizzly Bears]}
  - {at: blockers, cast: Foot Ninjas, using: sneak}
  - resolve: all
  - expect: [{card: Foot Ninjas, is: attacking}]
---
title: Null Chamber does not counter a spell on the stack
mana: enough
players:
  A: {battlefield: [Vedalken Orrery], hand: [Null Chamber], choices: [Shock]}
  B: {hand: [Shock], choices: [Opt]}
steps:
  - {cast: Shock, by: B, targets: [A]}
  - {cast: Null Chamber, respond: true}
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: The Birds of Perch Protection phase in again
mana: enough
players:
  A: {hand: [Perch Protection], choices: [yes]}
steps:
  - cast: Perch Protection
  - resolve: all
  - expect: [{card: Bird, count: 0}]
  - at: turn 4
  - expect: [{card: Bird, count: 4}]
---
title: Damage that can't be prevented still gives poison through Perch Protection
mana: enough
players:
  A: {hand: [Perch Protection], choices: [yes]}
  B: {battlefield: [Leyline of Punishment, Blighted Agent]}
steps:
  - cast: Perch Protection
  - {at: turn 2, attack: [Blighted Agent]}
  - at: main2
  - expect: [{player: A, life: 20, counters: {poison: 1}}]
---
title: Phytotitan does not return from exile
mana: enough
players:
  A: {battlefield: [Phytotitan]}
steps:
  - {effect: "Destroy all creatures."}
  - {effect: "Exile all graveyards."}
  - at: turn 3
  - expect: [{card: Phytotitan, zone: exile}]
---
title: With Predatory Focus no damage can go to a blocker
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Predatory Focus], choices: [yes, no]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - cast: Predatory Focus
  - attack: [Hill Giant]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}]
  - at: main2
  - expect: [{card: Grizzly Bears, damage: 0}, {player: B, life: 17}]
---
title: Professor Onyx asks seven times
mana: enough
players:
  A: {battlefield: [{card: Professor Onyx, counters: {loyalty: 8}}]}
  B: {life: 30, hand: [2 Forest]}
steps:
  - {activate: Professor Onyx, ability: "-8"}
  - resolve: all
  - expect: [{player: B, life: 15}]
---
title: Quakebringer does not undo earlier life gain
mana: enough
players:
  A: {hand: [Quakebringer]}
  B: {life: 20}
steps:
  - {effect: "You gain 3 life.", by: B}
  - cast: Quakebringer
  - {effect: "You gain 3 life.", by: B}
  - expect: [{player: B, life: 23}]
---
title: Reap counts the black permanents of the one opponent that it targets
mana: enough
players:
  A: {hand: [Reap], graveyard: [Shock, Opt]}
  B: {battlefield: [Walking Corpse]}
  C: {battlefield: [2 Walking Corpse]}
steps:
  - expect: [{can: {cast: Reap, targets: [C, Shock, Opt]}}, {cannot: {cast: Reap, targets: [B, Shock, Opt]}}]
---
title: Resolute Archangel gains the difference
mana: enough
players:
  A: {life: 15, hand: [Resolute Archangel], battlefield: [Rhox Faithmender]}
steps:
  - cast: Resolute Archangel
  - resolve: all
  - expect: [{player: A, life: 25}]
---
title: Robber of the Rich's card can be cast in a later turn in which a Rogue attacked
mana: enough
players:
  A: {battlefield: [Robber of the Rich, Krovikan Scoundrel]}
  B: {hand: [Shock], library: [Hill Giant, 9 Wastes]}
steps:
  - attack: [Robber of the Rich]
  - {at: main2, effect: "Destroy target creature.", targets: [Robber of the Rich]}
  - at: turn 3
  - expect: [{cannot: {cast: Hill Giant, by: A}}]
  - attack: [Krovikan Scoundrel]
  - at: main2
  - expect: [{can: {cast: Hill Giant, by: A}}]
---
title: Scepter of Empires needs the others to be artifacts
mana: enough
players:
  A: {battlefield: [Crown of Empires, Scepter of Empires, Throne of Empires, {card: Song of the Dryads, attachedTo: Throne of Empires}]}
steps:
  - {activate: Scepter of Empires, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: An artifact that Scholar of the Lost Trove casts is not exiled when it is countered
mana: enough
players:
  A: {hand: [Scholar of the Lost Trove], graveyard: [Sol Ring], choices: [yes]}
steps:
  - cast: Scholar of the Lost Trove
  - resolve: 2
  - {effect: "Counter target spell.", targets: [Sol Ring], respond: true}
  - expect: [{card: Sol Ring, zone: graveyard}]
---
title: Scrambleverse hands out and untaps in one resolution
mana: enough
players:
  A: {hand: [Scrambleverse], battlefield: [{card: Hill Giant, count: 3, tapped: true}]}
steps:
  - cast: Scrambleverse
  - resolve: 1
  - expect: [{card: Hill Giant, tapped: false, count: 3}, {zone: stack, count: 0}]
---
title: Selective Adaptation can take a card for its second keyword
mana: enough
players:
  A: {hand: [Selective Adaptation], library: [Voiceless Spirit, Storm Crow, 5 Wastes], choices: [Storm Crow, Voiceless Spirit]}
steps:
  - cast: Selective Adaptation
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}, {zone: battlefield, count: 1}]
---
title: Serpentine Spike keeps its amounts when a target is gone
mana: enough
players:
  A: {hand: [Serpentine Spike]}
  B: {battlefield: [{card: Wall of Stone, id: one}, {card: Wall of Stone, id: two}, Hill Giant]}
steps:
  - {cast: Serpentine Spike, targets: [one, Hill Giant, two]}
  - {effect: "Destroy target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: one, damage: 2}, {card: two, damage: 4}]
---
title: Shatterskull Smashing divides twice X
mana: enough
players:
  A: {hand: [Shatterskull Smashing], choices: [{divide: {Wall of Stone: 7, Indomitable Ancients: 5}}]}
  B: {battlefield: [Wall of Stone, Indomitable Ancients]}
steps:
  - {cast: Shatterskull Smashing, x: 6, targets: [Wall of Stone, Indomitable Ancients]}
  - resolve: all
  - expect: [{card: Wall of Stone, damage: 7}, {card: Indomitable Ancients, damage: 5}]
---
title: Signal the Clans reveals what it may take
mana: enough
players:
  A: {hand: [Signal the Clans], library: [Hill Giant, Craw Wurm, Grizzly Bears]}
steps:
  - cast: Signal the Clans
  - resolve: all
  - expect: [{revealed: Hill Giant}, {revealed: Craw Wurm}, {revealed: Grizzly Bears}, {zone: hand, player: A, count: 1}]
---
title: Sindbad discards nothing if another draw took the place of its own
mana: enough
players:
  A: {battlefield: [Sindbad, Thought Reflection], library: [5 Shock]}
steps:
  - activate: Sindbad
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: A copy of Skullbriar keeps its counters for one move
mana: enough
players:
  A: {battlefield: [{card: Clone, id: clone, chose: ["Skullbriar, the Walking Grave"], counters: {+1/+1: 2}}]}
  B: {battlefield: ["Skullbriar, the Walking Grave"]}
steps:
  - {effect: "Destroy target creature.", targets: [clone]}
  - expect: [{card: Clone, zone: graveyard, counters: {+1/+1: 2}}]
  - {effect: "Exile all graveyards."}
  - expect: [{card: Clone, zone: exile, counters: {+1/+1: 0}}]
---
title: Spawnsire of Ulamog allows a kicker
mana: enough
players:
  A: {battlefield: [Spawnsire of Ulamog], sideboard: [Sowing Mycospawn], choices: [Sowing Mycospawn, yes]}
  B: {battlefield: [Island]}
steps:
  - {activate: Spawnsire of Ulamog, ability: "{20}"}
  - resolve: all
  - expect: [{card: Island, zone: exile}]
---
title: Other protection from white removes Spectra Ward
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Spectra Ward, attachedTo: Hill Giant}, {card: Rancor, attachedTo: Hill Giant}]}
steps:
  - expect: [{card: Spectra Ward}, {card: Rancor}]
  - {effect: "Target creature gains protection from white until end of turn.", targets: [Hill Giant]}
  - expect: [{card: Spectra Ward, zone: graveyard}, {card: Rancor}]
---
title: Stunning Reversal wins when all would lose at once
mana: enough
players:
  A: {life: 4, hand: [Stunning Reversal, Flame Rift], library: [2 Wastes]}
  B: {life: 4}
steps:
  - cast: Stunning Reversal
  - cast: Flame Rift
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: The opponent chooses for Tasigur after the mill
mana: enough
players:
  A: {battlefield: ["Tasigur, the Golden Fang"], library: [Shock, Opt, 5 Wastes], graveyard: [Hill Giant]}
  B: {battlefield: [Leyline of Sanctity], choices: [Opt]}
steps:
  - activate: "Tasigur, the Golden Fang"
  - resolve: all
  - expect: [{card: Opt, zone: hand}]
---
title: Teferi's Time Twist returns a creature untapped with one counter
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Teferi's Time Twist]}
steps:
  - {cast: Teferi's Time Twist, targets: [Grizzly Bears]}
  - at: end
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3, tapped: false}]
---
title: The Tetravites outlive Tetravus
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Tetravus], choices: [{trigger: Tetravus, ability: "At the beginning of your upkeep, you may remove"}, no, yes, X=2]}
steps:
  - {at: main1, effect: "Destroy target creature.", targets: [Tetravus]}
  - expect: [{card: Tetravite, count: 2}]
---
title: The tokens of The Last Ronin's Technique never attacked
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Raid Bombardment], hand: [The Last Ronin's Technique]}
steps:
  - attack: [Grizzly Bears]
  - {at: blockers, cast: The Last Ronin's Technique, using: sneak}
  - resolve: all
  - expect: [{is: [token, attacking], zone: battlefield, count: 3}, {triggered: Raid Bombardment, count: 1}]
---
title: Thrull Wizard can ask again after a payment
mana: enough
players:
  A: {hand: [Dark Ritual], choices: [yes, no]}
  B: {battlefield: [Thrull Wizard]}
steps:
  - cast: Dark Ritual
  - {activate: Thrull Wizard, targets: [Dark Ritual], respond: true}
  - resolve: 1
  - expect: [{card: Dark Ritual, zone: stack}]
  - {activate: Thrull Wizard, targets: [Dark Ritual], respond: true}
  - resolve: all
  - expect: [{player: A, mana: ""}]
---
title: An attacker stays blocked when Tide of War takes its blocker
flips: [win]
mana: enough
players:
  A: {battlefield: [Tide of War, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}]
  - at: main2
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: B, life: 20}, {card: Hill Giant, damage: 0}]
---
title: Each of Timothar's Bats returns its own card
mana: enough
players:
  A: {battlefield: ["Timothar, Baron of Bats", Vampire Nighthawk, Barony Vampire], choices: [yes, yes]}
steps:
  - {effect: "Destroy target creature.", targets: [Vampire Nighthawk]}
  - {effect: "Destroy target creature.", targets: [Barony Vampire]}
  - {at: turn 3, attack: ["Bat #2"]}
  - at: main2
  - expect: [{card: Barony Vampire, tapped: true}, {card: Vampire Nighthawk, zone: exile}]
---
title: Torchling can't turn a spell whose other target has gone
mana: enough
players:
  A: {hand: [Arc Lightning], choices: [{divide: {Torchling: 2, Llanowar Elves: 1}}]}
  B: {battlefield: [Torchling, Llanowar Elves]}
steps:
  - {cast: Arc Lightning, targets: [Torchling, Llanowar Elves]}
  - {effect: "Destroy target creature.", targets: [Llanowar Elves], respond: true}
  - expect: [{cannot: {activate: Torchling, ability: "{R}: Change"}}]
---
title: Twilight Diviner's token has the entering trigger
mana: enough
players:
  A: {battlefield: [Twilight Diviner], graveyard: [Elvish Visionary], hand: [Zombify]}
steps:
  - {cast: Zombify, targets: [Elvish Visionary]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Unbound Flourishing asks for no more mana
players:
  A: {battlefield: [Unbound Flourishing, 2 Forest], hand: [Endless One]}
steps:
  - {cast: Endless One, x: 2}
  - resolve: all
  - expect: [{card: Endless One, pt: 4/4}]
---
title: Urza, Planeswalker can use one ability twice
mana: enough
players:
  A: {battlefield: ["Urza, Lord Protector", The Mightstone and Weakstone]}
steps:
  - activate: "Urza, Lord Protector"
  - {activate: "Urza, Planeswalker", ability: "+2"}
  - {activate: "Urza, Planeswalker", ability: "+2"}
  - resolve: all
  - expect: [{player: A, life: 24}, {cannot: {activate: "Urza, Planeswalker"}}]
---
title: A player whose permanent escapes Vaevictis reveals nothing
mana: enough
players:
  A: {battlefield: ["Vaevictis Asmadi, the Dire", Forest], choices: [Forest, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: ["Vaevictis Asmadi, the Dire"]
  - {effect: "Target creature gains hexproof until end of turn.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Wastes, player: B, count: 0}, {card: Wastes, player: A, count: 1}, {card: Hill Giant}]
---
title: A creature spell's discount does not apply to Varolz's scavenge
players:
  A: {battlefield: ["Varolz, the Scar-Striped", Emerald Medallion, Forest], graveyard: [Grizzly Bears], hand: [Forest]}
steps:
  - expect: [{cannot: {activate: Grizzly Bears}}]
  - play: Forest
  - expect: [{can: {activate: Grizzly Bears}}]
---
title: Volrath's Shapeshifter keeps its own ability
mana: enough
players:
  A: {battlefield: [Volrath's Shapeshifter], graveyard: [Juggernaut]}
steps:
  - expect: [{card: Juggernaut, is: [Artifact, colorless], pt: 5/3}, {can: {activate: Juggernaut}}]
---
title: A token dies under Wheel of Sun and Moon
mana: enough
players:
  A: {battlefield: [{card: Wheel of Sun and Moon, attachedTo: A}, Blood Artist, {card: Grizzly Bears, token: true}], choices: [B]}
steps:
  - {effect: "Destroy target creature.", targets: [Grizzly Bears]}
  - expect: [{triggered: Blood Artist, count: 1}]
---
title: Winter Blast hits a tapped creature that flies by then
mana: enough
players:
  A: {hand: [Winter Blast]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
steps:
  - {cast: Winter Blast, x: 1, targets: [Grizzly Bears]}
  - {effect: "Target creature gains flying until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Withering Wisps stays if a creature arrives in response
mana: enough
players:
  A: {battlefield: [Withering Wisps]}
steps:
  - {at: end, effect: "Create a 3/3 green Beast creature token.", respond: true}
  - resolve: all
  - expect: [{card: Withering Wisps}, {triggered: Withering Wisps}]
---
title: Mana Maze goes by the colour that a spell was cast with
mana: enough
players:
  A: {battlefield: [Mana Maze], hand: [2 Shock, Grizzly Bears]}
steps:
  - {cast: Shock, targets: [B]}
  - {effect: "Target spell becomes green.", targets: [Shock], respond: true}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Grizzly Bears}}]
