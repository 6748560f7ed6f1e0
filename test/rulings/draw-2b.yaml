# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Aeon Chronicler has its size in a graveyard
mana: enough
players:
  A: {graveyard: [Aeon Chronicler], hand: [3 Forest]}
steps:
  - expect: [{card: Aeon Chronicler, zone: graveyard, pt: 3/3}]
---
title: Alms Collector goes by each use of the word draw
mana: enough
players:
  A: {battlefield: [3 Grizzly Bears]}
  B: {battlefield: [Alms Collector]}
steps:
  - {effect: "Draw a card. Draw a card."}
  - expect: [{zone: hand, player: A, count: 2}]
  - {effect: "Draw a card for each creature you control."}
  - expect: [{zone: hand, player: A, count: 3}, {zone: hand, player: B, count: 1}]
---
title: What Aminatou gave to a player who leaves goes back
mana: enough
players:
  A: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 6}}], choices: [left]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Craw Wurm]}
steps:
  - {activate: "Aminatou, the Fateshifter", ability: "-6"}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Craw Wurm, player: B}]
  - concede: B
  - expect: [{card: Hill Giant, count: 0}, {card: Craw Wurm, player: C}]
---
title: Anointed Peacekeeper can't name a token
mana: enough
players:
  A: {hand: [Anointed Peacekeeper]}
  B: {battlefield: [Treasure]}
steps:
  - cast: Anointed Peacekeeper
  - expect: [{cannot: {answer: Treasure, by: A}}]
  - resolve: all
---
title: Brilliant Ultimatum gives no second land play
mana: enough
players:
  A: {hand: [Brilliant Ultimatum], library: [2 Forest], choices: [pile 2, Forest, Forest]}
  B: {choices: [done]}
steps:
  - cast: Brilliant Ultimatum
  - resolve: all
  - expect: [{card: Forest, count: 1}, {card: Forest, zone: exile, count: 1}]
---
title: An Ox that loses Bruse Tarl's double strike deals no second damage
mana: enough
players:
  A: {battlefield: ["Bruse Tarl, Roving Rancher", Pillarfield Ox]}
steps:
  - attack: [Pillarfield Ox]
  - {at: first-strike, effect: "Destroy target creature.", targets: ["Bruse Tarl, Roving Rancher"]}
  - at: main2
  - expect: [{player: B, life: 18}]
---
title: Two Carths add two loyalty counters
mana: enough
players:
  A: {battlefield: [Mirror Gallery, 2 Carth the Lion, Jace Beleren]}
steps:
  - {activate: Jace Beleren, ability: "-1", targets: [A]}
  - expect: [{card: Jace Beleren, counters: {loyalty: 4}}]
---
title: Common Cause needs one colour that all share
mana: enough
players:
  A: {battlefield: [Common Cause, Grizzly Bears, Watchwolf, Ornithopter], hand: [Savannah Lions]}
steps:
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Ornithopter, pt: 0/2}]
  - cast: Savannah Lions
  - resolve: all
  - expect: [{card: Watchwolf, pt: 3/3}]
---
title: Each Crafty Cutpurse takes a token once
mana: enough
players:
  A: {hand: [Crafty Cutpurse]}
  B: {hand: [Crafty Cutpurse]}
steps:
  - {cast: Crafty Cutpurse, by: A}
  - {cast: Crafty Cutpurse, by: B}
  - {effect: "Create a Treasure token.", by: A}
  - expect: [{card: Treasure, player: A}]
---
title: Creeping Dread looks at a front face only
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Creeping Dread], hand: [Grizzly Bears]}
  B: {hand: [Skin Invasion]}
steps:
  - at: main1
  - expect: [{player: B, life: 20}, {zone: graveyard, count: 2}]
---
title: At night Curse of Leeches targets a player and enters as a creature
timeOfDay: night
mana: enough
players:
  A: {hand: [Curse of Leeches]}
steps:
  - {cast: Curse of Leeches, targets: [B]}
  - resolve: all
  - expect: [{card: Leeching Lurker, pt: 4/4}]
---
title: Deliver Unto Evil can have no targets
mana: enough
players:
  A: {hand: [Deliver Unto Evil], graveyard: [Shock]}
steps:
  - {cast: Deliver Unto Evil, targets: []}
  - resolve: all
  - expect: [{card: Deliver Unto Evil, zone: exile}, {card: Shock, zone: graveyard}]
---
title: Disciple of Phenax counts devotion as its ability resolves
mana: enough
players:
  A: {hand: [Disciple of Phenax], choices: [B]}
  B: {hand: [Shock, Opt]}
steps:
  - cast: Disciple of Phenax
  - resolve: 1
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{zone: hand, player: B, count: 2}]
---
title: Dubious Challenge need exile nothing
mana: enough
players:
  A: {hand: [Dubious Challenge], library: [2 Hill Giant, 9 Wastes], choices: [done]}
steps:
  - {cast: Dubious Challenge, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: library, count: 2}]
---
title: Elrond takes the creatures before the counters are put
mana: enough
players:
  A: {hand: [Elrond of the White Council], choices: [aid]}
  B: {battlefield: [Hill Giant], choices: [fellowship]}
steps:
  - cast: Elrond of the White Council
  - resolve: all
  - expect: [{card: Hill Giant, player: A, pt: 4/4}]
---
title: Of a Mask and another umbra only one is destroyed
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Hill Giant, {card: Hyena Umbra, attachedTo: Hill Giant}], choices: [Mask]}
steps:
  - {activate: "Estrid, the Masked", ability: "-1", targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - expect: [{card: Hyena Umbra}, {card: Mask, count: 0}, {card: Hill Giant}]
---
title: One Mask stops lethal damage and deathtouch together
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Llanowar Elves]}
  B: {battlefield: [Typhoid Rats]}
steps:
  - {activate: "Estrid, the Masked", ability: "-1", targets: [Llanowar Elves]}
  - {effect: "Target creature fights another target creature.", targets: [Llanowar Elves, Typhoid Rats]}
  - expect: [{card: Llanowar Elves, damage: 0}]
---
title: The opponent picks Evangelize's target as it is cast
mana: enough
players:
  A: {hand: [Evangelize]}
  B: {battlefield: [Craw Wurm, Grizzly Bears], choices: [Grizzly Bears]}
steps:
  - cast: Evangelize
  - {effect: "Destroy target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Craw Wurm, player: B}]
---
title: Feather can take a spell before flashback does
mana: enough
players:
  A: {battlefield: ["Feather, the Redeemed"], graveyard: [Artful Dodge], choices: ["Feather, the Redeemed"]}
steps:
  - {cast: Artful Dodge, using: flashback, targets: ["Feather, the Redeemed"]}
  - at: turn 2
  - expect: [{card: Artful Dodge, zone: hand}]
---
title: Fires of Invention leaves abilities alone
mana: enough
players:
  A: {battlefield: [Fires of Invention, Prodigal Sorcerer], hand: [Shock]}
steps:
  - at: turn 2
  - expect: [{can: {activate: Prodigal Sorcerer}}, {cannot: {cast: Shock, by: A}}]
---
title: Firesong and Sunspeaker triggers twice for Lightning Helix
mana: enough
players:
  A: {battlefield: [Firesong and Sunspeaker], hand: [Lightning Helix], choices: [B, B]}
steps:
  - {cast: Lightning Helix, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 26}, {player: B, life: 11}]
---
title: Blood uses the power as it resolves
mana: enough
players:
  A: {hand: [Flesh // Blood, Giant Growth], battlefield: [Grizzly Bears]}
steps:
  - {cast: Blood, targets: [Grizzly Bears, B]}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{player: B, life: 15}]
---
title: Forge of Heroes gives both counters to a commander that is both
format: commander
mana: enough
players:
  A: {battlefield: [Forge of Heroes], command: [Gideon Blackblade]}
steps:
  - cast: Gideon Blackblade
  - {activate: Forge of Heroes, ability: "{T}: Choose"}
  - resolve: all
  - expect: [{card: Gideon Blackblade, counters: {+1/+1: 1, loyalty: 5}}]
---
title: Fortunate Few spares an artifact land
mana: enough
players:
  A: {hand: [Fortunate Few], battlefield: [Seat of the Synod, 2 Grizzly Bears]}
steps:
  - cast: Fortunate Few
  - resolve: all
  - expect: [{card: Seat of the Synod}, {card: Grizzly Bears, count: 1}]
---
title: Fraying Omnipotence rounds up what is lost
mana: enough
players:
  A: {hand: [Fraying Omnipotence]}
  B: {life: 5, hand: [5 Shock], battlefield: [5 Grizzly Bears]}
steps:
  - cast: Fraying Omnipotence
  - resolve: all
  - expect: [{player: B, life: 2}, {zone: hand, player: B, count: 2}, {card: Grizzly Bears, count: 2}]
---
title: Fungal Behemoth's own counters count twice
mana: enough
players:
  A: {battlefield: [{card: Fungal Behemoth, counters: {+1/+1: 2}}, {card: Grizzly Bears, counters: {+1/+1: 3}}]}
steps:
  - expect: [{card: Fungal Behemoth, pt: 7/7}]
---
title: Graywater's Fixer gives itself no encore
mana: enough
players:
  A: {graveyard: [Graywater's Fixer]}
steps:
  - expect: [{card: Graywater's Fixer, zone: graveyard, lacks: encore}]
---
title: The attacker's controller says whether it fights Grothama
mana: enough
players:
  A: {battlefield: [Hill Giant], choices: [no]}
  B: {battlefield: ["Grothama, All-Devouring"]}
steps:
  - attack: [Hill Giant]
  - resolve: all
  - expect: [{card: Hill Giant, damage: 0}, {triggered: Hill Giant, player: A}]
---
title: A copy of Hofri's Spirit returns nothing
mana: enough
players:
  A: {battlefield: [Hofri Ghostforge, Hill Giant]}
  B: {hand: [Clone], choices: [yes, Hill Giant]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - {at: turn 2, cast: Clone}
  - {effect: "Destroy all creatures you control.", by: B}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Clone, zone: graveyard}]
---
title: Either of two doubled Spirits of Hofri returns the card
mana: enough
players:
  A: {battlefield: [Hofri Ghostforge, Hill Giant, Doubling Season]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: ["Hill Giant #2"]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Hill Giant, is: token, count: 1}]
---
title: Each copy from Howl of the Horde has its own targets
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Howl of the Horde, Shock], choices: [yes, Wall of Stone, no]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Grizzly Bears]
  - {at: main2, cast: Howl of the Horde}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 14}, {card: Wall of Stone, damage: 2}]
---
title: Under Infinite Reflection only the enchanted creature's entering trigger is had
mana: enough
players:
  A: {battlefield: [Elvish Visionary, {card: Infinite Reflection, attachedTo: Elvish Visionary}], hand: [Lone Missionary]}
steps:
  - cast: Lone Missionary
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: hand, player: A, count: 1}]
---
title: Isengard Unleashed lets damage through protection, but no targeting
mana: enough
players:
  A: {hand: [Isengard Unleashed, Shock, Pyroclasm]}
  B: {battlefield: [Kor Firewalker]}
steps:
  - cast: Isengard Unleashed
  - resolve: all
  - expect: [{cannot: {cast: Shock, targets: [Kor Firewalker]}}]
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Kor Firewalker, zone: graveyard}]
---
title: Kethis allows an alternative cost
mana: enough
players:
  A: {battlefield: ["Kethis, the Hidden Hand"], graveyard: ["Zurgo Bellstriker", 2 Karakas], choices: [Karakas, Karakas]}
steps:
  - activate: "Kethis, the Hidden Hand"
  - {cast: Zurgo Bellstriker, using: dash}
  - resolve: all
  - expect: [{card: Zurgo Bellstriker, has: haste}]
---
title: Lim-Dûl's Vault leaves the last five on top
mana: enough
players:
  A: {hand: [Lim-Dûl's Vault], library: [5 Forest, 5 Shock, 20 Wastes], choices: [yes, no]}
steps:
  - cast: Lim-Dûl's Vault
  - {effect: "Draw five cards."}
  - expect: [{player: A, life: 19}, {card: Shock, zone: hand, count: 5}]
---
title: A copy of Mairsil cages a card even if it is not kept
mana: enough
players:
  A: {battlefield: [{card: "Mairsil, the Pretender", id: first}], hand: [Clone], graveyard: [Prodigal Sorcerer], choices: [yes, first, first, yes, Prodigal Sorcerer]}
steps:
  - cast: Clone
  - resolve: all
  - expect: [{card: Clone, zone: graveyard}, {can: {activate: first}}]
---
title: Moonlit Meditation is not offered again that turn
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Moonlit Meditation, attachedTo: Hill Giant}], choices: [no]}
steps:
  - {effect: "Create a Treasure token."}
  - {effect: "Create a Treasure token."}
  - expect: [{card: Treasure, count: 2}, {card: Hill Giant, count: 1}]
---
title: Nephalia Academy applies to a discard that its controller picks from two options
mana: enough
players:
  A: {hand: [Torment of Hailfire]}
  B: {battlefield: [Nephalia Academy], hand: [Shock], choices: [yes, Shock, yes]}
steps:
  - {cast: Torment of Hailfire, x: 1}
  - resolve: all
  - expect: [{card: Shock, zone: library}, {player: B, life: 20}]
---
title: Oath of Druids does not resolve once the counts are level
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Oath of Druids], library: [Craw Wurm, 9 Wastes]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - at: upkeep
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{card: Craw Wurm, zone: library}, {triggered: Oath of Druids}]
---
title: Everywhere has all five land types and is not basic
mana: enough
players:
  A: {hand: [Overlord of the Hauntwoods]}
steps:
  - cast: Overlord of the Hauntwoods
  - resolve: all
  - expect: [{card: Everywhere, is: [Plains, Island, Swamp, Mountain, Forest], isNot: Basic, couldProduce: [W, U, B, R, G]}]
---
title: Profane Transfusion measures after the exchange
mana: enough
players:
  A: {life: 10, hand: [Profane Transfusion], battlefield: [Rhox Faithmender]}
  B: {life: 14}
steps:
  - {cast: Profane Transfusion, targets: [A, B]}
  - resolve: all
  - expect: [{player: A, life: 18}, {card: Horror, pt: 8/8}]
---
title: Prototype Portal's X is not chosen
players:
  A: {battlefield: [5 Forest], hand: [Prototype Portal, Mind Stone], choices: [yes, Mind Stone]}
steps:
  - cast: Prototype Portal
  - resolve: all
  - expect: [{cannot: {activate: Prototype Portal}}]
  - {at: turn 3, activate: Prototype Portal}
  - resolve: all
  - expect: [{card: Mind Stone, is: token}, {card: Forest, tapped: true, count: 2}]
---
title: Ride Down gives no trample past a creature that entered blocking
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Ride Down]}
  B: {hand: [Flash Foliage]}
steps:
  - attack: [Hill Giant]
  - {at: blockers, cast: Flash Foliage, by: B, targets: [Hill Giant]}
  - {cast: Ride Down, targets: [Saproling]}
  - resolve: all
  - expect: [{card: Saproling, count: 0}, {card: Hill Giant, lacks: trample}]
---
title: The land that Riku exiles waits for a main phase
mana: enough
players:
  A: {battlefield: [Riku of Many Paths], hand: [Boros Charm], library: [Forest, 9 Wastes], choices: [mode 1]}
steps:
  - {at: begin-combat, cast: Boros Charm, modes: [2]}
  - resolve: all
  - expect: [{cannot: {play: Forest}}]
  - at: main2
  - expect: [{can: {play: Forest}}]
---
title: An overloaded Rise and Shine is still a sorcery
mana: enough
players:
  A: {hand: [Rise and Shine], battlefield: [Sol Ring]}
steps:
  - at: end
  - expect: [{cannot: {cast: Rise and Shine, using: overload}}]
---
title: Roar of Jukai can be cast to no effect
mana: enough
players:
  A: {hand: [Roar of Jukai], battlefield: [Grizzly Bears]}
steps:
  - cast: Roar of Jukai
  - resolve: all
  - expect: [{card: Roar of Jukai, zone: graveyard}, {card: Grizzly Bears, pt: 2/2}]
---
title: An Aura applies on top of Serene Master's new power
mana: enough
players:
  A: {battlefield: [Silverback Ape]}
  B: {battlefield: [Serene Master, {card: Lightning Talons, attachedTo: Serene Master}]}
steps:
  - attack: [Silverback Ape]
  - block: [{card: Serene Master, attacker: Silverback Ape}]
  - resolve: all
  - expect: [{card: Serene Master, pt: 8/2}, {card: Silverback Ape, pt: 3/5}]
---
title: Serpentine Spike needs three creatures
mana: enough
players:
  A: {hand: [Serpentine Spike, Grizzly Bears]}
  B: {battlefield: [2 Hill Giant]}
steps:
  - expect: [{cannot: {cast: Serpentine Spike}}]
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{can: {cast: Serpentine Spike}}]
---
title: Skyclave Shade can be kicked from the graveyard
mana: enough
players:
  A: {graveyard: [Skyclave Shade], hand: [Swamp], choices: [yes]}
steps:
  - play: Swamp
  - cast: Skyclave Shade
  - resolve: all
  - expect: [{card: Skyclave Shade, pt: 5/3}]
---
title: Sorcerer Class counts the spells as its ability resolves
mana: enough
players:
  A: {battlefield: [Sorcerer Class], hand: [Divination, Opt]}
steps:
  - {activate: Sorcerer Class, ability: "{U}{R}"}
  - {activate: Sorcerer Class, ability: "{3}{U}{R}"}
  - cast: Divination
  - {cast: Opt, respond: true}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: A borrowed creature that is phased out comes back on the borrower's untap step
mana: enough
players:
  A: {hand: [Threaten]}
  B: {battlefield: [Hill Giant], hand: [Spectral Adversary], choices: [yes, no, Hill Giant]}
steps:
  - {cast: Threaten, targets: [Hill Giant]}
  - {cast: Spectral Adversary, by: B}
  - at: turn 2
  - expect: [{card: Hill Giant, count: 0}]
  - at: turn 3
  - expect: [{card: Hill Giant, player: B}]
---
title: Tahngarth does not attack if nobody is being attacked any more
mana: enough
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: "Tahngarth, First Mate", tapped: true}], choices: [yes]}
steps:
  - attack: [Grizzly Bears]
  - {effect: "Destroy target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: "Tahngarth, First Mate", player: A, isNot: attacking}]
---
title: The card that Taigam suspends stays in exile if its last trigger is countered
mana: enough
players:
  A: {battlefield: ["Taigam, Master Opportunist"], hand: [Opt, Shock, Stifle]}
steps:
  - cast: Opt
  - {cast: Shock, targets: [B]}
  - {effect: "Remove four time counters from target suspended card.", targets: [Shock]}
  - {cast: Stifle, targets: [Shock], respond: true}
  - at: turn 3
  - expect: [{card: Shock, zone: exile, counters: {time: 0}}, {player: B, life: 18}]
---
title: Teferi's Time Twist brings back a new object
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 3}}, {card: Rancor, attachedTo: Grizzly Bears}, {card: Bonesplitter, attachedTo: Grizzly Bears}], hand: [Teferi's Time Twist]}
steps:
  - {cast: Teferi's Time Twist, targets: [Grizzly Bears]}
  - at: turn 2
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Bonesplitter}, {card: Rancor, zone: hand}]
---
title: Each player controls their own Tombspawn
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Tombstone Stairwell], graveyard: [Hill Giant], choices: [yes]}
  B: {graveyard: [2 Grizzly Bears]}
steps:
  - at: main1
  - expect: [{card: Tombspawn, player: A, count: 1}, {card: Tombspawn, player: B, count: 2}]
---
title: Two Twinning Staffs add two copies
mana: enough
players:
  A: {battlefield: [2 Twinning Staff], hand: [Shock], choices: [no, no, no]}
steps:
  - {cast: Shock, targets: [B]}
  - {activate: Twinning Staff, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 12}]
---
title: Two Unbound Flourishings quadruple X and copy twice
mana: enough
players:
  A: {battlefield: [2 Unbound Flourishing], hand: [Endless One, Blaze], choices: [no, no]}
steps:
  - {cast: Endless One, x: 1}
  - {cast: Blaze, x: 1, targets: [B]}
  - resolve: all
  - expect: [{card: Endless One, pt: 4/4}, {player: B, life: 17}]
---
title: Unbound Flourishing's copy can have a new target
mana: enough
players:
  A: {battlefield: [Unbound Flourishing], hand: [Blaze], choices: [yes, Grizzly Bears]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Blaze, x: 2, targets: [B]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: B, life: 18}]
---
title: Undead Sprinter keeps its timing
mana: enough
players:
  A: {graveyard: [Undead Sprinter], battlefield: [Hill Giant]}
steps:
  - {at: end, effect: "Destroy all creatures."}
  - expect: [{cannot: {cast: Undead Sprinter}}]
---
title: Two permissions to activate twice still give two activations
mana: enough
players:
  A: {battlefield: [{card: Urza Assembles the Titans, counters: {lore: 2}}, Oath of Teferi, Jace Beleren]}
steps:
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{cannot: {activate: Jace Beleren}}]
---
title: Visions can shuffle a short library
mana: enough
players:
  A: {hand: [Visions], battlefield: [Psychogenic Probe], choices: [yes]}
  B: {library: [2 Shock]}
steps:
  - {cast: Visions, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Vortex Elemental takes what it was blocking when it left
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Vortex Elemental]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Vortex Elemental, attacker: Hill Giant}]
  - {activate: Vortex Elemental, ability: "{U}: Put"}
  - {effect: "Destroy target creature.", targets: [Vortex Elemental], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: library}, {card: Vortex Elemental, zone: graveyard}]
---
title: Warp World counts a commander that goes to the command zone
format: commander
mana: enough
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Warp World], choices: [yes]}
steps:
  - cast: Warp World
  - resolve: all
  - expect: [{card: "Isamaru, Hound of Konda", zone: command}, {card: Wastes, count: 1}]
---
title: Worms of the Earth sends a Clone of a land to the graveyard
mana: enough
players:
  A: {battlefield: [Worms of the Earth, Dryad Arbor, Soul Warden], hand: [Clone], choices: [yes, Dryad Arbor]}
steps:
  - cast: Clone
  - resolve: all
  - expect: [{card: Clone, zone: graveyard}, {player: A, life: 20}]
---
title: Wretched Banquet may target any creature
mana: enough
players:
  A: {hand: [Wretched Banquet]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: Wretched Banquet, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant}]
