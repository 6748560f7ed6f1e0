# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Agitator Ant has each player choose before any counter is put
mana: enough
players:
  A: {battlefield: [Agitator Ant, Grizzly Bears], choices: [yes, Grizzly Bears]}
  B: {battlefield: [Hill Giant, Craw Wurm], choices: [yes, Hill Giant]}
steps:
  - at: end
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 5/5}, {card: Craw Wurm, pt: 6/4}]
  - at: turn 2
  - expect: [{cannot: {attack: [Craw Wurm]}}, {can: {attack: [Hill Giant]}}]
---
title: An Arcane Artisan exiles only its own tokens
mana: enough
players:
  A: {battlefield: [{card: Arcane Artisan, id: one}, {card: Arcane Artisan, id: two}], hand: [Hill Giant, Craw Wurm], choices: [Hill Giant, Craw Wurm]}
steps:
  - {activate: one, targets: [A]}
  - {activate: two, targets: [A]}
  - {effect: "Destroy target creature.", targets: [one]}
  - at: turn 2
  - expect: [{card: Hill Giant, count: 0}, {card: Craw Wurm, is: token}]
---
title: Ashiok lets its controller's spell make an opponent search
mana: enough
players:
  A: {battlefield: ["Ashiok, Dream Render"], hand: [Path to Exile]}
  B: {battlefield: [Hill Giant], library: [Forest, 5 Shock], choices: [yes, Forest]}
steps:
  - {cast: Path to Exile, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Forest, player: B}]
---
title: Bala Ged Thief has a small hand revealed whole
mana: enough
players:
  A: {battlefield: [2 Kazandu Blademaster], hand: [Bala Ged Thief], choices: [B, Craw Wurm]}
  B: {hand: [Shock, Craw Wurm]}
steps:
  - cast: Bala Ged Thief
  - resolve: all
  - expect: [{revealed: Shock}, {card: Craw Wurm, zone: graveyard}, {card: Shock, zone: hand}]
---
title: A card that Bell Borca exiles and nobody plays stays in exile
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: ["Bell Borca, Spectral Sergeant"], library: [Craw Wurm, 9 Wastes]}
steps:
  - at: main1
  - expect: [{card: "Bell Borca, Spectral Sergeant", pt: 6/5}]
  - at: turn 2
  - expect: [{card: Craw Wurm, zone: exile}, {card: "Bell Borca, Spectral Sergeant", pt: 0/5}]
---
title: Brokkos from the graveyard keeps a creature's timing
mana: enough
players:
  A: {battlefield: [Grizzly Bears], graveyard: ["Brokkos, Apex of Forever"]}
steps:
  - expect: [{can: {cast: "Brokkos, Apex of Forever", using: mutate}}]
  - at: end
  - expect: [{cannot: {cast: "Brokkos, Apex of Forever", using: mutate}}]
---
title: Chandra's copies are cast, and the card stays in exile
mana: enough
players:
  A: {battlefield: [{card: "Chandra, Pyromaster", counters: {loyalty: 8}}], library: [Shock, 20 Wastes], choices: [yes, B, yes, B, no]}
steps:
  - {activate: "Chandra, Pyromaster", ability: "-7"}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Shock, zone: exile, count: 1}, {card: Shock, zone: graveyard, count: 0}]
---
title: Colfenor's Plans counts itself as the turn's spell
mana: enough
players:
  A: {hand: [Colfenor's Plans, Shock]}
steps:
  - cast: Colfenor's Plans
  - resolve: all
  - expect: [{cannot: {cast: Shock}}]
---
title: Círdan has the cards drawn before anything is put onto the battlefield
mana: enough
players:
  A: {hand: [Círdan the Shipwright], choices: [A]}
  B: {hand: [Craw Wurm], choices: [A, yes, Craw Wurm]}
steps:
  - cast: Círdan the Shipwright
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Craw Wurm, player: B}]
---
title: Delina's controller need not roll again
rolls: [18, 18]
mana: enough
players:
  A: {battlefield: ["Delina, Wild Mage", Grizzly Bears], choices: [Grizzly Bears, no]}
steps:
  - attack: ["Delina, Wild Mage"]
  - resolve: all
  - expect: [{card: Grizzly Bears, is: [token, attacking], count: 1}]
---
title: Two players may choose one permanent for Druid of Purification
mana: enough
players:
  A: {hand: [Druid of Purification], choices: [yes, Sol Ring]}
  B: {battlefield: [Sol Ring, Glorious Anthem], choices: [yes, Sol Ring]}
steps:
  - cast: Druid of Purification
  - resolve: all
  - expect: [{card: Sol Ring, zone: graveyard}, {card: Glorious Anthem}]
---
title: Estrid's Auras can enchant the enchantments that came back before them
mana: enough
players:
  A: {battlefield: [{card: "Estrid, the Masked", counters: {loyalty: 7}}], graveyard: [Glorious Anthem, Feedback]}
steps:
  - {activate: "Estrid, the Masked", ability: "-7"}
  - resolve: all
  - expect: [{card: Feedback, attachedTo: Glorious Anthem}]
---
title: Glamerdye changes a granted word by way of the Aura, not of the creature
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Blue Ward, attachedTo: Grizzly Bears}], hand: [2 Glamerdye], choices: [blue, red, blue, red]}
  B: {battlefield: [Hill Giant, {card: Green Ward, attachedTo: Hill Giant}], choices: []}
steps:
  - {cast: Glamerdye, targets: [Blue Ward]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: protection from red, lacks: protection from blue}]
  - {cast: Glamerdye, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: protection from red}]
---
title: Glamerdye changes a colour word that follows non
mana: enough
players:
  A: {hand: [Doom Blade, Glamerdye], choices: [black, green]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - {cast: Glamerdye, targets: [Doom Blade], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: The land keeps Glamorous Outlaw's ability when the card leaves exile uncast
mana: enough
players:
  A: {battlefield: [Forest], hand: [Glamorous Outlaw, Pull from Eternity]}
steps:
  - {activate: Glamorous Outlaw, targets: [Forest]}
  - {cast: Pull from Eternity, targets: [Glamorous Outlaw]}
  - resolve: all
  - expect: [{card: Forest, couldProduce: [G, U, B, R]}]
---
title: Gomazoa need not be blocking
mana: enough
players:
  A: {battlefield: [Gomazoa]}
steps:
  - activate: Gomazoa
  - resolve: all
  - expect: [{card: Gomazoa, zone: library}]
---
title: Grimoire Thief counters a half of a split card that it turns up
mana: enough
players:
  A: {battlefield: [Grimoire Thief]}
  B: {hand: [Fire // Ice], library: [Fire // Ice, 9 Wastes]}
steps:
  - {effect: "Tap target creature.", targets: [Grimoire Thief]}
  - resolve: all
  - {cast: Fire, by: B, targets: [A]}
  - {activate: Grimoire Thief, respond: true}
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: graveyard, player: B, count: 1}]
---
title: Gruesome Menagerie goes on past a mana value that is missing
mana: enough
players:
  A: {hand: [Gruesome Menagerie], graveyard: [Llanowar Elves, Gray Ogre]}
steps:
  - cast: Gruesome Menagerie
  - resolve: all
  - expect: [{card: Llanowar Elves}, {card: Gray Ogre}]
---
title: Guardian Archon can be used again once it has come back
mana: enough
players:
  A: {battlefield: [Guardian Archon, Forest], hand: [Cloudshift]}
steps:
  - {activate: Guardian Archon, targets: [Forest]}
  - resolve: all
  - expect: [{cannot: {activate: Guardian Archon}}]
  - {cast: Cloudshift, targets: [Guardian Archon]}
  - resolve: all
  - expect: [{can: {activate: Guardian Archon}}]
---
title: Hazezon exiles whatever is both a Sand and a Warrior
mana: enough
players:
  A: {battlefield: [Hazezon Tamar, Elvish Warrior]}
  B: {battlefield: [Woodland Changeling]}
steps:
  - {effect: "Destroy target creature.", targets: [Hazezon Tamar]}
  - resolve: all
  - expect: [{card: Woodland Changeling, zone: exile}, {card: Elvish Warrior}]
---
title: Triggers of the spells that Hazoret's Undying Fury casts resolve before all of them
mana: enough
players:
  A: {battlefield: [Monastery Swiftspear], hand: [Hazoret's Undying Fury], library: [4 Shock], choices: [Shock, B, Shock, B, done]}
steps:
  - cast: Hazoret's Undying Fury
  - resolve: 2
  - expect: [{card: Shock, zone: stack, count: 2}]
  - resolve: 2
  - expect: [{card: Shock, zone: stack, count: 2}, {card: Monastery Swiftspear, pt: 4/5}]
---
title: A face-down Hedron Alignment in exile does not count
start: turn 1 main2
mana: enough
players:
  A: {battlefield: [Hedron Alignment], hand: [Hedron Alignment], graveyard: [Hedron Alignment], library: [Hedron Alignment, 9 Wastes]}
steps:
  - {effect: "Exile the top card of your library face down."}
  - at: turn 3
  - expect: [{player: A, won: false}, {turn: 3}]
---
title: With Illusion of Choice the extra vote is the voter's to take and the caster's to cast
mana: enough
players:
  A: {hand: [Illusion of Choice, Plea for Power], choices: [knowledge, knowledge, knowledge]}
  B: {battlefield: [Ballot Broker], choices: [yes]}
steps:
  - cast: Illusion of Choice
  - cast: Plea for Power
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: Jinxed Choker hurts whoever controls it now
mana: enough
players:
  A: {battlefield: [Jinxed Choker]}
steps:
  - at: turn 2 main1
  - expect: [{player: B, life: 19}, {player: A, life: 20}]
---
title: A spell that Lavinia will counter can be cast, and triggers what it triggers
mana: enough
players:
  A: {battlefield: [Monastery Swiftspear], hand: [Tormod's Crypt]}
  B: {battlefield: ["Lavinia, Azorius Renegade"]}
steps:
  - cast: Tormod's Crypt
  - resolve: all
  - expect: [{card: Tormod's Crypt, zone: graveyard}, {card: Monastery Swiftspear, pt: 2/3}]
---
title: Lich's Mirror leaves spells, exiled cards and borrowed permanents alone
mana: enough
players:
  A: {life: 2, battlefield: [Lich's Mirror, {card: Hill Giant, owner: B}], exile: [Craw Wurm], hand: [Divination]}
  B: {hand: [Shock]}
steps:
  - cast: Divination
  - {cast: Shock, by: B, targets: [A], respond: true}
  - resolve: all
  - expect: [{player: A, life: 20}, {card: Hill Giant, player: A}, {card: Craw Wurm, zone: exile}, {zone: hand, player: A, count: 9}]
---
title: Lich's Mirror shuffles in the spell that dealt the damage
mana: enough
players:
  A: {life: 2, battlefield: [Lich's Mirror], hand: [Shock]}
steps:
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 0}, {player: A, life: 20}]
---
title: Lich's Mirror saves a team whose other member drew from an empty library
format: two-headed-giant
mana: enough
players:
  A: {battlefield: [Lich's Mirror]}
  B: {library: [], battlefield: [Hill Giant]}
  C: {}
  D: {}
steps:
  - {effect: "Target player draws a card.", targets: [B]}
  - expect: [{player: B, life: 20, lost: false}, {card: Hill Giant}, {zone: hand, player: A, count: 7}]
---
title: A creature that Mindleech Mass casts enters for its caster
mana: enough
players:
  A: {battlefield: [Mindleech Mass], choices: [yes, yes, Hill Giant]}
  B: {hand: [Hill Giant]}
steps:
  - attack: [Mindleech Mass]
  - at: main2
  - expect: [{card: Hill Giant, player: A}]
---
title: Mordenkainen's Dog follows the size of the hand
mana: enough
players:
  A: {battlefield: [Mordenkainen], hand: [2 Forest]}
steps:
  - {activate: Mordenkainen, ability: "-2"}
  - resolve: all
  - expect: [{card: Dog Illusion, pt: 4/4}]
  - play: Forest
  - expect: [{card: Dog Illusion, pt: 2/2}]
---
title: The token of Mythos of Illuna does not fight once it has left
players:
  A: {mana: "{U}{U}{R}{G}", battlefield: [Craw Wurm], hand: [Mythos of Illuna], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Mythos of Illuna, targets: [Craw Wurm]}
  - resolve: 1
  - {effect: "Exile all tokens.", respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 0}, {triggered: Craw Wurm}]
---
title: Mythos of Illuna copies what its target copies
mana: enough
players:
  A: {battlefield: [{card: Clone, id: clone, chose: [Hill Giant]}], hand: [Mythos of Illuna]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Mythos of Illuna, targets: [clone]}
  - resolve: all
  - expect: [{card: Hill Giant, is: token, pt: 3/3}]
---
title: Nemata makes no Saproling if the other effect does the exiling
mana: enough
players:
  A: {battlefield: ["Nemata, Primeval Warden", Rest in Peace]}
  B: {battlefield: [Hill Giant], choices: [Rest in Peace]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Saproling, count: 0}]
---
title: Any opponent who becomes the monarch frees Palace Jailer's prisoner
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [Hill Giant]}
  C: {life: 20}
steps:
  - cast: Palace Jailer
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
  - {effect: "You become the monarch.", by: C}
  - expect: [{card: Hill Giant, player: B}]
---
title: Several Panglacial Wurms can be cast in one search
mana: enough
players:
  A: {hand: [Rampant Growth], library: [2 Panglacial Wurm, 5 Forest], choices: [yes, yes]}
steps:
  - cast: Rampant Growth
  - resolve: all
  - expect: [{card: Panglacial Wurm, count: 2}]
---
title: Metzali can pick an indestructible attacker
mana: enough
players:
  A: {battlefield: [Darksteel Myr]}
  B: {battlefield: ["Metzali, Tower of Triumph"]}
steps:
  - attack: [Darksteel Myr]
  - {activate: "Metzali, Tower of Triumph", ability: "{2}{W}"}
  - resolve: all
  - expect: [{card: Darksteel Myr}, {cites: 702.12b}]
---
title: Four Persistent Petitioners mill twelve cards in all
mana: enough
players:
  A: {battlefield: [4 Persistent Petitioners]}
steps:
  - {activate: Persistent Petitioners, ability: Tap four, targets: [B]}
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 12}, {cannot: {activate: Persistent Petitioners}}]
---
title: The foes of Pir's Whim sacrifice at the same time
mana: enough
players:
  A: {hand: [Pir's Whim], choices: [friend, foe, foe]}
  B: {battlefield: [Rest in Peace]}
  C: {battlefield: [Sol Ring]}
steps:
  - cast: Pir's Whim
  - resolve: all
  - expect: [{card: Sol Ring, zone: exile}]
---
title: What Plargg and Nassari leaves uncast stays in exile
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Plargg and Nassari], library: [Forest, Hill Giant, 9 Wastes]}
  B: {library: [Island, Craw Wurm, 9 Wastes], choices: [Craw Wurm]}
steps:
  - at: main1
  - expect: [{card: Hill Giant, player: A}, {zone: exile, count: 3}]
---
title: Damage that can't be prevented both marks Polukranos and takes its counters
mana: enough
players:
  A: {battlefield: ["Polukranos, Unchained"]}
  B: {hand: [Skullcrack, Lightning Bolt]}
steps:
  - {cast: Skullcrack, by: B, targets: [A]}
  - {cast: Lightning Bolt, by: B, targets: ["Polukranos, Unchained"]}
  - resolve: all
  - expect: [{card: "Polukranos, Unchained", zone: graveyard}]
---
title: Two Primitive Etchings both trigger for one card
mana: enough
players:
  A: {battlefield: [2 Primitive Etchings], library: [Hill Giant, 9 Wastes]}
steps:
  - {effect: "Draw a card."}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: Rofellos's Gift has its cards chosen as it resolves
mana: enough
players:
  A: {hand: [Rofellos's Gift, Grizzly Bears], battlefield: [Glorious Anthem], choices: [Grizzly Bears]}
steps:
  - cast: Rofellos's Gift
  - {effect: "Destroy all enchantments.", respond: true}
  - resolve: all
  - expect: [{card: Glorious Anthem, zone: hand}]
---
title: Krothuss's token was never declared as an attacker
mana: enough
players:
  A: {battlefield: ["Krothuss, Lord of the Deep", Borderland Marauder]}
steps:
  - attack: ["Krothuss, Lord of the Deep", Borderland Marauder]
  - resolve: all
  - expect: [{card: Borderland Marauder, is: [token, attacking], pt: 1/2}, {triggered: Borderland Marauder, count: 1}]
---
title: Shadrix takes two modes, each with its own player
mana: enough
players:
  A: {battlefield: [Shadrix Silverquill], choices: [mode 1, mode 2, A, B]}
steps:
  
  - at: main2
  - expect: [{card: Inkling, player: A, count: 1}, {player: B, life: 19}]
---
title: The land keeps Shattered Seraph's ability when the card leaves exile uncast
mana: enough
players:
  A: {battlefield: [Forest], hand: [Shattered Seraph, Pull from Eternity]}
steps:
  - {activate: Shattered Seraph, targets: [Forest]}
  - {cast: Pull from Eternity, targets: [Shattered Seraph]}
  - resolve: all
  - expect: [{card: Forest, couldProduce: [G, W, U, B]}]
---
title: Shirei brings back its controller's card that died under another's control
mana: enough
players:
  A: {battlefield: ["Shirei, Shizo's Caretaker"]}
  B: {battlefield: [{card: Llanowar Elves, owner: A}]}
steps:
  - {effect: "Destroy target creature.", targets: [Llanowar Elves]}
  - at: turn 2
  - expect: [{card: Llanowar Elves, player: A}]
---
title: Skullbriar keeps counters only if it has its ability in the zone that it leaves
mana: enough
players:
  A: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}, Yixlid Jailer], hand: [Zombify]}
steps:
  - {effect: "Destroy target creature.", targets: ["Skullbriar, the Walking Grave"]}
  - expect: [{card: "Skullbriar, the Walking Grave", zone: graveyard, counters: {+1/+1: 2}}]
  - {cast: Zombify, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: [{card: "Skullbriar, the Walking Grave", pt: 1/1}]
---
title: Skyship Weatherlight puts the card into its owner's hand
mana: enough
players:
  A: {hand: [Skyship Weatherlight], library: [Hill Giant, 9 Wastes], choices: [Hill Giant]}
steps:
  - cast: Skyship Weatherlight
  - resolve: all
  - {effect: "Gain control of target artifact.", by: B, targets: [Skyship Weatherlight]}
  - {activate: Skyship Weatherlight, by: B}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand, player: A}]
---
title: Sorcerous Spyglass stops equip and not a trigger
mana: enough
players:
  A: {battlefield: [{card: Sorcerous Spyglass, chose: [Skullclamp]}, Grizzly Bears, Hill Giant, {card: Skullclamp, attachedTo: Grizzly Bears}]}
steps:
  - expect: [{cannot: {activate: Skullclamp}}]
  - {effect: "Destroy target creature.", targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Spectral Adversary ends a duration by phasing its source out
mana: enough
players:
  A: {hand: [Mind Flayer]}
  B: {battlefield: [Hill Giant], hand: [Spectral Adversary], choices: [yes, no, Mind Flayer]}
steps:
  - cast: Mind Flayer
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
  - {cast: Spectral Adversary, by: B}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: Stangg Twin stays if Stangg left before it came
mana: enough
players:
  A: {hand: [Stangg]}
steps:
  - cast: Stangg
  - resolve: 1
  - {effect: "Destroy target creature.", targets: [Stangg], respond: true}
  - at: turn 2
  - expect: [{card: Stangg Twin}]
---
title: Tainted Specter causes a real discard
mana: enough
players:
  A: {battlefield: [Tainted Specter, Megrim]}
  B: {hand: [Shock], choices: [no]}
steps:
  - {activate: Tainted Specter, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Thraben Exorcism sees disturb only on the face that has it
mana: enough
players:
  A: {hand: [Thraben Exorcism]}
  B: {battlefield: [Lunarch Veteran, Grizzly Bears]}
steps:
  - expect: [{can: {cast: Thraben Exorcism, targets: [Lunarch Veteran]}}, {cannot: {cast: Thraben Exorcism, targets: [Grizzly Bears]}}]
---
title: Tibalt exiles cards face up
mana: enough
players:
  A: {hand: ["Valki, God of Lies"]}
  B: {library: [Hill Giant, 9 Wastes]}
steps:
  - cast: "Tibalt, Cosmic Impostor"
  - {activate: "Tibalt, Cosmic Impostor", ability: "+2"}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile, isNot: face-down}, {can: {cast: Hill Giant, by: A}}]
---
title: Vizier of Many Faces has the entering abilities of what it copies
mana: enough
players:
  A: {hand: [Vizier of Many Faces], choices: [yes, Kalonian Hydra]}
  B: {battlefield: [Kalonian Hydra]}
steps:
  - cast: Vizier of Many Faces
  - resolve: all
  - expect: [{card: Kalonian Hydra, player: A, pt: 4/4}]
---
title: An Aura spell has a target for Voracious Bibliophile
mana: enough
players:
  A: {battlefield: [Voracious Bibliophile], hand: [Holy Strength]}
steps:
  - {cast: Holy Strength, targets: [Voracious Bibliophile]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Warden of the Beyond gets its bonus once
mana: enough
players:
  A: {battlefield: [Warden of the Beyond]}
  B: {exile: [2 Shock]}
  C: {exile: [Shock]}
steps:
  - expect: [{card: Warden of the Beyond, pt: 4/4}]
---
title: Warp World puts planeswalkers and homeless Auras back
mana: enough
players:
  A: {battlefield: [3 Treasure], hand: [Warp World], library: [Jace Beleren, Holy Strength, Shock]}
steps:
  - cast: Warp World
  - resolve: all
  - expect: [{zone: library, player: A, count: 3}, {zone: battlefield, count: 0}]
---
title: Wild Pair uses the last size of a creature that has left
mana: enough
players:
  A: {battlefield: [Wild Pair], hand: [Grizzly Bears, Giant Growth], library: [Gray Ogre, Craw Wurm, 5 Wastes]}
steps:
  - cast: Grizzly Bears
  - resolve: 1
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
  - resolve: 1
  - {effect: "Exile target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Craw Wurm}, {card: Gray Ogre, count: 0}]
---
title: Zimone's Hypothesis has odd or even chosen as it resolves
mana: enough
players:
  A: {hand: [Zimone's Hypothesis], battlefield: [Grizzly Bears], choices: [yes, Grizzly Bears, even]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Zimone's Hypothesis
  - {effect: "Put a +1/+1 counter on target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, pt: 3/3}]
