# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Two Alms Collectors give each player two cards
mana: enough
players:
  A: {battlefield: [Alms Collector]}
  B: {battlefield: [Alms Collector]}
steps:
  - {effect: "Each player draws three cards."}
  - expect: [{zone: hand, player: A, count: 2}, {zone: hand, player: B, count: 2}]
---
title: The player who would draw picks between two Alms Collectors
mana: enough
players:
  A: {battlefield: [{card: Alms Collector, id: one}]}
  B: {battlefield: [{card: Alms Collector, id: two}]}
  C: {choices: [two]}
steps:
  - {effect: "Draw three cards.", by: C}
  - expect: [{zone: hand, player: A, count: 0}, {zone: hand, player: B, count: 1}, {zone: hand, player: C, count: 1}]
---
title: Arcane Artisan exiles doubled tokens, and not a later copy
mana: enough
players:
  A: {battlefield: [Arcane Artisan, Doubling Season], hand: [Hill Giant, Cackling Counterpart], choices: [Hill Giant]}
steps:
  - {activate: Arcane Artisan, targets: [A]}
  - {cast: Cackling Counterpart, targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: [Arcane Artisan]}
  - expect: [{card: Hill Giant, count: 4}]
  - at: turn 2
  - expect: [{card: Hill Giant, count: 2}]
---
title: Bell Borca has no power before a card is noted, nor off the battlefield
mana: enough
players:
  A: {battlefield: ["Bell Borca, Spectral Sergeant"], graveyard: ["Bell Borca, Spectral Sergeant"], library: [Craw Wurm, 5 Wastes]}
steps:
  - expect: [{card: "Bell Borca, Spectral Sergeant", pt: 0/5}]
  - {effect: "Exile the top card of your library."}
  - expect: [{card: "Bell Borca, Spectral Sergeant", pt: 6/5}, {card: "Bell Borca, Spectral Sergeant", zone: graveyard, pt: 0/5}]
---
title: Benalish Commander has its size in every zone
mana: enough
players:
  A: {battlefield: [2 Elite Vanguard], graveyard: [Benalish Commander]}
steps:
  - expect: [{card: Benalish Commander, zone: graveyard, pt: 2/2}]
---
title: The caster of Boneyard Parley picks the pile
mana: enough
players:
  A: {hand: [Boneyard Parley], graveyard: [Hill Giant, Craw Wurm], choices: [pile 2]}
  B: {choices: [Hill Giant, done]}
steps:
  - {cast: Boneyard Parley, targets: [Hill Giant, Craw Wurm]}
  - resolve: all
  - expect: [{card: Craw Wurm}, {card: Hill Giant, zone: graveyard}]
---
title: Chancellor of the Spires allows a kicker
mana: enough
players:
  A: {hand: [Chancellor of the Spires], choices: [yes, yes, B]}
  B: {graveyard: [Burst Lightning]}
steps:
  - cast: Chancellor of the Spires
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Clockspinning picks any kind of counter as it resolves
mana: enough
players:
  A: {hand: [Clockspinning], battlefield: [Hill Giant], choices: [put another of those counters on it]}
steps:
  - {cast: Clockspinning, targets: [Hill Giant]}
  - {effect: "Put a +1/+1 counter on target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: The cards of Colfenor's Plans keep their timing
mana: enough
players:
  A: {hand: [Colfenor's Plans], library: [Hill Giant, Shock, 20 Wastes]}
steps:
  - cast: Colfenor's Plans
  - at: turn 2
  - expect: [{can: {cast: Shock, by: A}}, {cannot: {cast: Hill Giant, by: A}}]
---
title: Creeping Dread takes 3 life however many types are shared
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Creeping Dread], hand: [Ornithopter]}
  B: {hand: [Memnite]}
steps:
  - at: main1
  - expect: [{player: B, life: 17}, {player: A, life: 20}]
---
title: Crown of Empires needs the others to be artifacts
mana: enough
players:
  A: {battlefield: [Crown of Empires, Scepter of Empires, Throne of Empires, {card: Song of the Dryads, attachedTo: Throne of Empires}]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Crown of Empires, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, player: B, tapped: true}]
---
title: Dawn of the Dead does not exile a creature that has died
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Dawn of the Dead], graveyard: [Hill Giant]}
steps:
  - {at: main1, effect: "Destroy target creature.", targets: [Hill Giant]}
  - at: turn 2
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Moving Dead-Iron Sledge does not change who is destroyed
mana: enough
players:
  A: {battlefield: [Hill Giant, Craw Wurm, {card: Dead-Iron Sledge, attachedTo: Hill Giant}]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
  - {effect: "Attach target Equipment to target creature.", targets: [Dead-Iron Sledge, Craw Wurm], respond: true}
  - resolve: all
  - expect: [{card: Craw Wurm}, {card: Hill Giant, zone: graveyard}, {card: Wall of Stone, zone: graveyard}]
---
title: Demonic Covenant triggers for each player who is attacked
mana: enough
players:
  A: {battlefield: [Demonic Covenant, {card: Renegade Demon, id: one}, {card: Renegade Demon, id: two}, {card: Renegade Demon, id: three}]}
  B: {life: 20}
  C: {life: 20}
steps:
  - attack: [{card: one, defender: B}, {card: two, defender: B}, {card: three, defender: C}]
  - expect: [{triggered: Demonic Covenant, count: 2}]
---
title: Desert Warfare does not find a Desert that has left the graveyard
mana: enough
players:
  A: {battlefield: [Desert Warfare, Desert]}
steps:
  - {effect: "Sacrifice a land."}
  - {effect: "Exile all graveyards."}
  - at: turn 2
  - expect: [{card: Desert, zone: exile}]
---
title: Doubling Cube doubles colourless mana too
players:
  A: {battlefield: [Doubling Cube], mana: "{C}{C}{C}{C}{C}"}
steps:
  - activate: Doubling Cube
  - expect: [{player: A, mana: "{C}{C}{C}{C}"}]
---
title: Dual Nature's copy has the entering trigger
mana: enough
players:
  A: {battlefield: [Dual Nature], hand: [Elvish Visionary]}
steps:
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Emissary of Grudges can be used again once it has come back
mana: enough
players:
  A: {battlefield: [Emissary of Grudges], hand: [Cloudshift], choices: [B]}
  B: {hand: [2 Shock]}
steps:
  - {cast: Shock, by: B, targets: [A]}
  - {activate: Emissary of Grudges, targets: [Shock], respond: true}
  - {cast: Cloudshift, targets: [Emissary of Grudges]}
  - {cast: Shock, by: B, targets: [A]}
  - expect: [{can: {activate: Emissary of Grudges}}]
---
title: Estrid's Mask must be used
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Hill Giant], hand: [Lightning Bolt]}
steps:
  - {activate: "Estrid, the Masked", ability: "-1", targets: [Hill Giant]}
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 0}, {card: Mask, count: 0}]
---
title: Faerie Artisans copies no counters
mana: enough
players:
  A: {battlefield: [Faerie Artisans]}
  B: {hand: [Grizzly Bears]}
steps:
  - {at: turn 2, cast: Grizzly Bears}
  - resolve: 1
  - {effect: "Put two +1/+1 counters on target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A, pt: 2/2, is: Artifact}]
---
title: Flameskull exiles nothing if it has left the graveyard
mana: enough
players:
  A: {battlefield: [Flameskull]}
steps:
  - {effect: "Destroy all creatures."}
  - {effect: "Return target card from your graveyard to your hand.", targets: [Flameskull], respond: true}
  - resolve: all
  - expect: [{zone: exile, count: 0}]
---
title: Glimpse the Cosmos can be cast again before anyone else acts
mana: enough
players:
  A: {hand: [Glimpse the Cosmos], battlefield: [Hill Giant]}
steps:
  - cast: Glimpse the Cosmos
  - resolve: all
  - expect: [{priority: A}, {can: {cast: Glimpse the Cosmos}}]
  - cast: Glimpse the Cosmos
  - resolve: all
  - expect: [{card: Glimpse the Cosmos, zone: exile}]
---
title: God-Eternal Kefnet's controller need not reveal
mana: enough
players:
  A: {battlefield: [God-Eternal Kefnet], library: [Shock, 5 Wastes], choices: [no]}
steps:
  - {effect: "Draw a card."}
  - expect: [{revealed: Shock, count: 0}, {triggered: God-Eternal Kefnet, count: 0}]
---
title: Guile does not exile a spell that can't be countered
mana: enough
players:
  A: {battlefield: [Guile, Grizzly Bears], hand: [Counterspell]}
  B: {hand: [Abrupt Decay]}
steps:
  - {cast: Abrupt Decay, by: B, targets: [Grizzly Bears]}
  - {cast: Counterspell, targets: [Abrupt Decay], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Abrupt Decay, zone: graveyard}]
---
title: Haphazard Bombardment picks and destroys in one go
mana: enough
players:
  A: {hand: [Haphazard Bombardment]}
  B: {battlefield: [4 Forest]}
steps:
  - cast: Haphazard Bombardment
  - at: end
  - resolve: 1
  - expect: [{card: Forest, count: 3}, {zone: stack, count: 0}]
---
title: Haunted Plate Mail can't be attached while it is no Equipment
mana: enough
players:
  A: {battlefield: [Haunted Plate Mail], hand: [Grizzly Bears]}
steps:
  - {activate: Haunted Plate Mail, ability: "{0}"}
  - cast: Grizzly Bears
  - {activate: Haunted Plate Mail, ability: equip, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}]
---
title: Herald of Leshrac needs a land for each age counter
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}], choices: [yes]}
  B: {battlefield: [Forest, Island]}
steps:
  - at: main1
  - expect: [{card: Herald of Leshrac, pt: 4/6}]
---
title: Herald of Leshrac can't take one land twice
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}]}
  B: {battlefield: [Forest]}
steps:
  - at: main1
  - expect: [{card: Herald of Leshrac, zone: graveyard}, {card: Forest, player: B}]
---
title: Ichormoon Gauntlet gives no second activation
mana: enough
players:
  A: {battlefield: [Ichormoon Gauntlet, Jace Beleren]}
steps:
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{cannot: {activate: Jace Beleren}}]
---
title: The cards of Ignite the Future keep their timing
mana: enough
players:
  A: {hand: [Ignite the Future], library: [Divination, Shock, Forest, 9 Wastes]}
steps:
  - cast: Ignite the Future
  - at: end
  - expect: [{can: {cast: Shock}}, {cannot: {cast: Divination}}, {cannot: {play: Forest}}]
---
title: Inniaz triggers once, and its controller chooses as it resolves before blocks
mana: enough
players:
  A: {battlefield: ["Inniaz, the Gale Force", {card: Storm Crow, id: one}, {card: Storm Crow, id: two}, {card: Storm Crow, id: three}, Sol Ring], choices: [Sol Ring, Giant Spider]}
  B: {battlefield: [Hill Giant, Giant Spider]}
steps:
  - attack: ["Inniaz, the Gale Force", one, two, three]
  - expect: [{triggered: "Inniaz, the Gale Force", count: 1}, {card: Giant Spider, player: B}]
  - resolve: 1
  - expect: [{card: Giant Spider, player: A}, {card: Sol Ring, player: B}, {card: Hill Giant, player: B}]
---
title: Isengard Unleashed does not stop an effect that is no prevention
mana: enough
players:
  A: {hand: [Isengard Unleashed, Lightning Bolt]}
  B: {life: 5, battlefield: [Worship, Grizzly Bears]}
steps:
  - cast: Isengard Unleashed
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 1}]
---
title: Karmic Justice triggers on its own destruction
mana: enough
players:
  A: {hand: [Disenchant], battlefield: [Forest]}
  B: {battlefield: [Karmic Justice]}
steps:
  - {cast: Disenchant, targets: [Karmic Justice]}
  - resolve: all
  - expect: [{card: Forest, zone: graveyard}]
---
title: Kaza's reduction comes after an increase
players:
  A: {battlefield: ["Kaza, Roil Chaser", Mountain], hand: [Shock]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
steps:
  - expect: [{cannot: {cast: Shock}}]
  - activate: "Kaza, Roil Chaser"
  - resolve: all
  - expect: [{can: {cast: Shock}}]
---
title: Gideon becomes a Human Soldier without entering, and stays a Gideon
mana: enough
players:
  A: {battlefield: ["Gideon, Battle-Forged", Soul Warden]}
steps:
  - {activate: "Gideon, Battle-Forged", ability: "0"}
  - resolve: all
  - expect: [{triggered: Soul Warden, count: 0}, {card: "Gideon, Battle-Forged", is: [Creature, Planeswalker, Human, Soldier, Gideon], pt: 4/4}]
---
title: Lifeline brings creatures back one at a time
mana: enough
players:
  A: {battlefield: [Lifeline, 2 Soul Warden, Craw Wurm]}
steps:
  - {effect: "~ deals 1 damage to each creature."}
  - at: turn 2
  - expect: [{card: Soul Warden, count: 2}, {player: A, life: 21}]
---
title: Lutri's copy keeps the division
mana: enough
players:
  A: {hand: [Arc Lightning, "Lutri, the Spellchaser"], choices: [{divide: {B: 2, Wall of Stone: 1}}, no]}
  B: {battlefield: [Wall of Stone]}
steps:
  - {cast: Arc Lightning, targets: [B, Wall of Stone]}
  - {cast: "Lutri, the Spellchaser", respond: true}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Wall of Stone, damage: 2}]
---
title: Mairsil's ability is used up even if it does not resolve
mana: enough
players:
  A: {battlefield: ["Mairsil, the Pretender"], exile: [{card: Flamewave Invoker, counters: {cage: 1}}]}
  B: {hand: [Lazotep Plating]}
steps:
  - {activate: "Mairsil, the Pretender", targets: [B]}
  - {cast: Lazotep Plating, by: B, respond: true}
  - resolve: all
  - expect: [{player: B, life: 20}, {cannot: {activate: "Mairsil, the Pretender"}}]
---
title: Master of Predicaments goes by both halves of a split card
mana: enough
players:
  A: {battlefield: [Master of Predicaments], hand: [Assault // Battery], choices: [yes, Battery]}
  B: {choices: [no]}
steps:
  - attack: [Master of Predicaments]
  - at: main2
  - expect: [{card: Elephant}]
---
title: Mr. Foxglove draws nothing against a smaller hand
mana: enough
players:
  A: {battlefield: [Mr. Foxglove], hand: [Hill Giant, Forest], choices: [Hill Giant]}
  B: {hand: [Shock]}
steps:
  - attack: [Mr. Foxglove]
  - resolve: all
  - expect: [{card: Hill Giant}, {zone: hand, player: A, count: 1}]
---
title: Mystic Reflection copies what the creature is when the others enter
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears}, Craw Wurm], hand: [Mystic Reflection, Llanowar Elves]}
steps:
  - {cast: Mystic Reflection, targets: [bears]}
  - {effect: "Target creature becomes a copy of another target creature until end of turn.", targets: [bears, Craw Wurm]}
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{card: Craw Wurm, count: 3}]
---
title: Opposition Agent may find nothing only where a quality is named
mana: enough
players:
  A: {battlefield: [Opposition Agent], choices: [done]}
  B: {battlefield: [Evolving Wilds], library: [Forest, 5 Shock], hand: [Vampiric Tutor]}
steps:
  - {activate: Evolving Wilds, by: B}
  - resolve: all
  - expect: [{zone: exile, count: 0}]
  - {cast: Vampiric Tutor, by: B}
  - resolve: all
  - expect: [{zone: exile, count: 1}]
---
title: Pendrell Flux needs the right colours
start: turn 1 upkeep
players:
  A: {battlefield: [Grizzly Bears, {card: Pendrell Flux, attachedTo: Grizzly Bears}, 2 Island], choices: [yes]}
steps:
  - at: main1
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Predatory Focus sends the damage to the planeswalker that is attacked
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Predatory Focus], choices: [yes, yes]}
  B: {battlefield: [Jace Beleren, Wall of Stone]}
steps:
  - cast: Predatory Focus
  - attack: [{card: Grizzly Bears, defender: Jace Beleren}]
  - block: [{card: Wall of Stone, attacker: Grizzly Bears}]
  - at: main2
  - expect: [{card: Jace Beleren, counters: {loyalty: 1}}, {player: B, life: 20}]
---
title: Providence gains the difference
mana: enough
players:
  A: {life: 4, hand: [Providence], battlefield: [Rhox Faithmender]}
steps:
  - cast: Providence
  - resolve: all
  - expect: [{player: A, life: 48}]
---
title: X is 0 for Pyre of Heroes
mana: enough
players:
  A: {battlefield: [Pyre of Heroes, {card: Genesis Hydra, counters: {+1/+1: 3}}], library: [Mistcutter Hydra, Managorger Hydra, Kalonian Hydra]}
steps:
  - activate: Pyre of Heroes
  - resolve: all
  - expect: [{card: Managorger Hydra}]
---
title: Pyxis of Pandemonium keeps the cards face down
mana: enough
players:
  A: {battlefield: [Pyxis of Pandemonium]}
steps:
  - {activate: Pyxis of Pandemonium, ability: "{T}: Each"}
  - resolve: all
  - expect: [{zone: exile, is: face-down, count: 2}]
---
title: The copy of Ran and Shaw has no counters
mana: enough
players:
  A: {hand: [Ran and Shaw], graveyard: [3 Shivan Dragon]}
steps:
  - cast: Ran and Shaw
  - resolve: 1
  - {effect: "Put two +1/+1 counters on target creature.", targets: [Ran and Shaw], respond: true}
  - resolve: all
  - expect: [{card: Ran and Shaw, is: token, isNot: Legendary, pt: 4/4}]
---
title: Regna makes two tokens when a teammate has gained life
format: two-headed-giant
mana: enough
players:
  A: {battlefield: ["Regna, the Redeemer"]}
  B: {}
  C: {}
  D: {}
steps:
  - {effect: "You gain 5 life.", by: B}
  - at: end
  - resolve: all
  - expect: [{card: Warrior, count: 2, player: A}]
---
title: Revival Experiment returns nothing for a supertype
mana: enough
players:
  A: {hand: [Revival Experiment], graveyard: ["Isamaru, Hound of Konda", Hill Giant, Forest], choices: [Hill Giant, Forest]}
steps:
  - cast: Revival Experiment
  - expect: [{cannot: {answer: [Hill Giant, "Isamaru, Hound of Konda"], by: A}}]
  - resolve: all
  - expect: [{player: A, life: 14}, {card: "Isamaru, Hound of Konda", zone: graveyard}]
---
title: An overloaded Rise and Shine still has mana value 2
mana: enough
players:
  A: {hand: [Rise and Shine], battlefield: [Sol Ring]}
  B: {hand: [Spell Snare]}
steps:
  - {cast: Rise and Shine, using: overload}
  - expect: [{can: {cast: Spell Snare, by: B}}]
  - resolve: all
  - expect: [{card: Sol Ring, pt: 4/4}]
---
title: Robber of the Rich's card can be cast after the Rogue has gone
mana: enough
players:
  A: {battlefield: [Robber of the Rich]}
  B: {hand: [Shock], library: [Hill Giant, 9 Wastes]}
steps:
  - attack: [Robber of the Rich]
  - {at: main2, effect: "Destroy all creatures."}
  - expect: [{can: {cast: Hill Giant, by: A}}]
---
title: What Robber of the Rich cast is exiled when its controller leaves
mana: enough
players:
  A: {battlefield: [Robber of the Rich]}
  B: {hand: [Shock], library: [Hill Giant, 9 Wastes]}
  C: {life: 20}
steps:
  - attack: [{card: Robber of the Rich, defender: B}]
  - {at: main2, cast: Hill Giant, by: A}
  - resolve: all
  - concede: A
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Scrying Glass has the number and colour chosen as it resolves
mana: enough
players:
  A: {battlefield: [Scrying Glass], choices: [X=1, red]}
  B: {hand: [2 Shock]}
steps:
  - {activate: Scrying Glass, targets: [B]}
  - {cast: Shock, by: B, targets: [A], respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Shivan Sand-Mage must take the first mode when no time counter is about
mana: enough
players:
  A: {hand: [Shivan Sand-Mage]}
steps:
  - cast: Shivan Sand-Mage
  - expect: [{cannot: {answer: mode 2, by: A}}]
  - resolve: 1
  - expect: [{zone: stack, count: 1}]
---
title: Szat's Will uses the powers that the cards had in the graveyard
mana: enough
players:
  A: {hand: [Szat's Will]}
  B: {graveyard: [Lhurgoyf, 3 Grizzly Bears]}
steps:
  - {cast: Szat's Will, modes: [2]}
  - resolve: all
  - expect: [{card: Thrull, count: 4}]
---
title: Teferi's Response needs a spell that targets
mana: enough
players:
  A: {hand: [Armageddon, Stone Rain]}
  B: {hand: [Teferi's Response], battlefield: [Forest, Darksteel Citadel]}
steps:
  - cast: Armageddon
  - expect: [{cannot: {cast: Teferi's Response, by: B}}]
  - {cast: Stone Rain, targets: [Darksteel Citadel]}
  - expect: [{can: {cast: Teferi's Response, by: B}}]
---
title: Trait Doctoring does not change an ability that is gained
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Trait Doctoring], choices: [green, blue, no]}
steps:
  - {cast: Trait Doctoring, targets: [Grizzly Bears]}
  - {effect: "Target creature gains protection from green until end of turn.", targets: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, has: protection from green, lacks: protection from blue}]
---
title: Trickbind counters echo for good
mana: enough
players:
  A: {hand: [Albino Troll, Trickbind]}
steps:
  - cast: Albino Troll
  - at: turn 3 upkeep
  - {cast: Trickbind, targets: [Albino Troll], respond: true}
  - at: turn 5
  - expect: [{card: Albino Troll}, {triggered: Albino Troll, count: 1}]
---
title: Undead Sprinter is on the stack before anyone can exile it
mana: enough
players:
  A: {graveyard: [Undead Sprinter], battlefield: [Hill Giant]}
steps:
  - {effect: "Destroy all creatures."}
  - cast: Undead Sprinter
  - {effect: "Exile all graveyards.", respond: true}
  - resolve: all
  - expect: [{card: Undead Sprinter, pt: 3/3}]
---
title: Unexpected Results allows a kicker
mana: enough
players:
  A: {hand: [Unexpected Results], library: [Burst Lightning], choices: [yes, yes, B]}
steps:
  - cast: Unexpected Results
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: World at War untaps the attackers only as its combat begins
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [World at War]}
steps:
  - attack: [Hill Giant]
  - {at: main2, cast: World at War}
  - resolve: all
  - expect: [{card: Hill Giant, tapped: true}]
  - attack: [Hill Giant]
  - at: end
  - expect: [{player: B, life: 14}]
