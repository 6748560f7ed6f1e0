# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Liesa drains before the spell resolves
mana: enough
players:
  A: {hand: [Healing Salve], life: 2}
  B: {battlefield: ["Liesa, Shroud of Dusk"]}
steps:
  - {cast: Healing Salve, modes: [1], targets: [A]}
  - resolve: all
  - expect: [{player: A, lost: true}]
---
title: Linvala checks the party again
mana: enough
players:
  A: {battlefield: ["Linvala, Shield of Sea Gate", Soul Warden, Elvish Warrior, Invisible Stalker]}
  B: {battlefield: [Prodigal Sorcerer]}
steps:
  - at: begin-combat
  - {effect: "Exile target creature.", targets: [Soul Warden], respond: true}
  - resolve: all
  - expect: [{triggered: "Linvala, Shield of Sea Gate"}, {can: {activate: Prodigal Sorcerer}}]
---
title: Lobotomy takes one name
mana: enough
players:
  A: {hand: [Lobotomy], choices: [Shock]}
  B: {hand: [Shock, Fog], library: [Shock, Fog], graveyard: [Shock]}
steps:
  - {cast: Lobotomy, targets: [B]}
  - resolve: all
  - expect: [{card: Shock, zone: exile, count: 3}, {zone: exile, count: 3}]
---
title: Magus of the Mind gives no extra land play
mana: enough
players:
  A: {battlefield: [Magus of the Mind], hand: [Forest]}
steps:
  - play: Forest
  - activate: Magus of the Mind
  - resolve: all
  - expect: [{cannot: {play: Wastes}}]
---
title: Mairsil's borrowed abilities are linked to each other
mana: enough
players:
  A: {hand: ["Mairsil, the Pretender"], battlefield: [Fervor], graveyard: [Izzet Chemister, Divination], choices: [Izzet Chemister]}
steps:
  - cast: "Mairsil, the Pretender"
  - {activate: "Mairsil, the Pretender", ability: "{R}, {T}"}
  - effect: "Untap all creatures."
  - {activate: "Mairsil, the Pretender", ability: "{1}{R}"}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Izzet Chemister, zone: exile}]
---
title: Master Biomancer uses its present power
mana: enough
players:
  A: {battlefield: [Master Biomancer], hand: [Grizzly Bears, Giant Growth]}
steps:
  - cast: Grizzly Bears
  - {cast: Giant Growth, targets: [Master Biomancer], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 7/7, is: Mutant}]
---
title: Master Warcraft directs a combat between other players
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {hand: [Master Warcraft]}
  C: {battlefield: [Gray Ogre]}
steps:
  - cast: Master Warcraft
  - attack: [{card: Hill Giant, defender: C}]
  - block: [{card: Gray Ogre, attacker: Hill Giant}]
  - at: main2
  - expect: [{card: Gray Ogre, zone: graveyard}]
---
title: Might Makes Right takes an untapped creature
mana: enough
players:
  A: {battlefield: [Might Makes Right, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}]
---
title: Mikey & Don allow a kindred instant on an opponent's turn
mana: enough
players:
  A: {battlefield: ["Mikey & Don, Party Planners"], library: [Nameless Inversion, Woodland Changeling]}
  B: {battlefield: [Hill Giant]}
steps:
  - {at: turn 2, cast: Nameless Inversion, by: A, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {cannot: {cast: Woodland Changeling, by: A}}]
---
title: Mire's Toll shows a small hand whole
mana: enough
players:
  A: {hand: [Mire's Toll], battlefield: [4 Swamp], choices: [Fog]}
  B: {hand: [Shock, Fog]}
steps:
  - {cast: Mire's Toll, targets: [B]}
  - resolve: all
  - expect: [{revealed: Shock}, {card: Fog, zone: graveyard}]
---
title: A Clone of Molten Sentry flips its own coin
mana: enough
flips: [tails, heads]
players:
  A: {hand: [Molten Sentry, {card: Clone, id: clone}]}
steps:
  - cast: Molten Sentry
  - cast: clone
  - resolve: all
  - expect: [{card: clone, pt: 5/2, has: haste}]
---
title: Moonlit Meditation's copies of a legend meet the legend rule
mana: enough
players:
  A: {battlefield: ["Isamaru, Hound of Konda", {card: Moonlit Meditation, attachedTo: "Isamaru, Hound of Konda"}], hand: [Raise the Alarm]}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{zone: battlefield, is: Creature, count: 1}]
---
title: Morality Shift lets its caster order the graveyard
mana: enough
players:
  A: {hand: [Morality Shift], library: [Nether Shadow, 3 Hill Giant], graveyard: [3 Wastes], choices: [Nether Shadow, Hill Giant, Hill Giant, Hill Giant]}
  B: {hand: [Morality Shift], library: [Wastes, {card: Nether Shadow, id: theirs}, 3 Gray Ogre], graveyard: [3 Wastes], choices: [Gray Ogre, theirs, Gray Ogre, Gray Ogre]}
steps:
  - cast: A's Morality Shift
  - {at: turn 2, cast: B's Morality Shift}
  - at: turn 4
  - expect: [{card: Nether Shadow, player: A}, {card: theirs, zone: graveyard}]
---
title: Moritte and a nonlegendary original both stay
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Moritte of the Frost]}
steps:
  - cast: Moritte of the Frost
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}]
---
title: A free Multiple Choice does nothing
players:
  A: {battlefield: [Omniscience], hand: [Multiple Choice]}
steps:
  - expect: [{cannot: {cast: Multiple Choice, x: 4}}]
  - cast: Multiple Choice
  - resolve: all
  - expect: [{zone: hand, count: 0}]
---
title: Mystic Barrier does not bind a token that enters attacking
mana: enough
players:
  A: {hand: [Mystic Barrier], battlefield: ["Kari Zev, Skyship Raider"], choices: [left, C]}
  B: {life: 20}
  C: {life: 20}
steps:
  - cast: Mystic Barrier
  - attack: [{card: "Kari Zev, Skyship Raider", defender: B}]
  - at: main2
  - expect: [{player: C, life: 18}]
---
title: Nacatl War-Pride with menace may be blocked by two or none
mana: enough
players:
  A: {battlefield: [{card: Nacatl War-Pride, id: cat}, Goblin War Drums]}
  B: {battlefield: [Hill Giant, Gray Ogre]}
steps:
  - attack: [Nacatl War-Pride]
  - resolve: all
  - expect: [{can: {block: []}}, {can: {block: [{card: Hill Giant, attacker: cat}, {card: Gray Ogre, attacker: cat}]}}]
---
title: Nettling Imp's victim dies without it
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, tapped: true}]}
  B: {battlefield: [Nettling Imp]}
steps:
  - {activate: Nettling Imp, targets: [Hill Giant]}
  - {effect: "Exile target creature.", targets: [Nettling Imp]}
  - at: turn 2
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: New Blood makes a Vampire only of a type that it replaces
mana: enough
players:
  A: {battlefield: [2 Vampire Nighthawk], hand: [2 New Blood], choices: [Elf, Bear]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: New Blood, targets: [Hill Giant]}
  - {cast: New Blood, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, isNot: Vampire}, {card: Grizzly Bears, is: Vampire, isNot: Bear}]
---
title: What Nicol Bolas exiles stays there face up
mana: enough
players:
  A: {battlefield: ["Nicol Bolas, God-Pharaoh"]}
  B: {library: [Forest, Shock, 3 Wastes]}
steps:
  - {activate: "Nicol Bolas, God-Pharaoh", ability: "+2"}
  - at: turn 2
  - expect: [{zone: exile, isNot: face-down, count: 2}, {cannot: {cast: Shock, by: A}}]
---
title: Hexproof is back once Nowhere to Run leaves
mana: enough
players:
  A: {hand: [Nowhere to Run]}
  B: {battlefield: [Gladecover Scout]}
steps:
  - cast: Nowhere to Run
  - resolve: 1
  - {effect: "Destroy all enchantments.", respond: true}
  - resolve: all
  - expect: [{triggered: Nowhere to Run}, {card: Gladecover Scout}]
---
title: A token does not return for Oath of Teferi
mana: enough
players:
  A: {hand: [Oath of Teferi], battlefield: [Treasure]}
steps:
  - cast: Oath of Teferi
  - at: turn 2
  - expect: [{card: Treasure, count: 0}]
---
title: An Aura returns for Oath of Teferi onto a creature with hexproof
mana: enough
players:
  A: {hand: [Oath of Teferi], battlefield: [{card: Pacifism, attachedTo: Hill Giant}], choices: [Pacifism, Gladecover Scout]}
  B: {battlefield: [Hill Giant, Gladecover Scout]}
steps:
  - cast: Oath of Teferi
  - at: turn 2
  - expect: [{card: Pacifism, attachedTo: Gladecover Scout}]
---
title: Obeka puts a delayed trigger off to the next end step
mana: enough
players:
  A: {battlefield: ["Obeka, Brute Chronologist", Sneak Attack], hand: [Hill Giant]}
steps:
  - activate: Sneak Attack
  - activate: "Obeka, Brute Chronologist"
  - at: turn 2
  - expect: [{card: Hill Giant}]
  - at: turn 3
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Oblivious Bookworm spares the discard only for what came before it resolved
mana: enough
players:
  A: {battlefield: [Oblivious Bookworm, {card: Exalted Angel, faceDown: true, id: angel}]}
steps:
  - at: end
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 1}]
  - at: turn 3 end
  - {activate: angel, ability: turn face up, respond: true}
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 1}, {zone: hand, player: A, count: 2}]
---
title: Opposition Agent's card leaves with its owner
mana: enough
players:
  A: {battlefield: [Opposition Agent], choices: [Shock]}
  B: {hand: [Vampiric Tutor], library: [Shock, Wastes]}
  C: {life: 20}
steps:
  - cast: Vampiric Tutor
  - resolve: all
  - concede: B
  - expect: [{zone: exile, count: 0}]
---
title: Osseous Sticktwister spares each opponent who pays
mana: enough
players:
  A: {battlefield: [Osseous Sticktwister], graveyard: [Forest, Shock, Divination, Hill Giant]}
  B: {battlefield: [Zulaport Cutthroat], choices: [Zulaport Cutthroat]}
  C: {hand: [Fog], choices: [Fog]}
  D: {hand: [Opt], choices: [no]}
steps:
  - at: turn 2
  - expect: [{player: B, life: 21}, {player: C, life: 19}, {player: D, life: 17}]
---
title: Under Overwhelming Splendor nothing triggers or enters with counters
mana: enough
players:
  A: {hand: [Spike Feeder, Elvish Visionary]}
  B: {battlefield: [{card: Overwhelming Splendor, attachedTo: A}]}
steps:
  - cast: Spike Feeder
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{card: Spike Feeder, pt: 1/1}, {zone: hand, count: 0}]
---
title: Paradox Haze targets a player
mana: enough
players:
  A: {hand: [Paradox Haze]}
  B: {battlefield: [Leyline of Sanctity]}
steps:
  - expect: [{cannot: {cast: Paradox Haze, targets: [B]}}]
  - {cast: Paradox Haze, targets: [A]}
  - resolve: all
  - expect: [{card: Paradox Haze, attachedTo: A}]
---
title: Parallel Thoughts exiles face down
mana: enough
players:
  A: {hand: [Parallel Thoughts]}
steps:
  - cast: Parallel Thoughts
  - resolve: all
  - expect: [{zone: exile, is: face-down, count: 7}]
---
title: An Aura that phases in after Perch Protection needs its host
mana: enough
players:
  A: {hand: [Perch Protection], battlefield: [{card: Pacifism, attachedTo: Hill Giant}, {card: Weakness, attachedTo: Wall of Stone}], choices: [yes]}
  B: {battlefield: [Hill Giant, Wall of Stone]}
steps:
  - cast: Perch Protection
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - at: turn 4
  - expect: [{card: Pacifism, zone: graveyard}, {card: Weakness, attachedTo: Wall of Stone}]
---
title: No life is exchanged after Perch Protection
mana: enough
players:
  A: {hand: [Perch Protection], life: 5, choices: [yes]}
steps:
  - cast: Perch Protection
  - {effect: "Exchange life totals with target player.", targets: [B]}
  - effect: "Each player's life total becomes 10."
  - expect: [{player: A, life: 5}, {player: B, life: 10}]
---
title: Phyrexian Processor can be paid nothing
mana: enough
players:
  A: {hand: [Phyrexian Processor], battlefield: [Glorious Anthem], choices: [X=0]}
steps:
  - cast: Phyrexian Processor
  - activate: Phyrexian Processor
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: battlefield, is: token, pt: 1/1}]
---
title: The controller of Plargg and Nassari picks who chooses
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Plargg and Nassari], library: [Hill Giant, Wastes], choices: [C]}
  B: {library: [Gray Ogre], choices: [Hill Giant]}
  C: {library: [Grizzly Bears], choices: [Gray Ogre]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{card: Gray Ogre, zone: exile}, {card: Hill Giant}, {card: Grizzly Bears, player: A}]
---
title: Prairie Dog adds to entering counters
mana: enough
players:
  A: {battlefield: [Prairie Dog], hand: [Spike Feeder]}
steps:
  - activate: Prairie Dog
  - cast: Spike Feeder
  - resolve: all
  - expect: [{card: Spike Feeder, pt: 3/3}]
---
title: Primal Adversary's counters wait for the second trigger
mana: enough
players:
  A: {hand: [Primal Adversary], battlefield: [Forest], choices: [yes, yes, no, Forest]}
steps:
  - cast: Primal Adversary
  - resolve: 2
  - expect: [{card: Primal Adversary, pt: 4/3}]
  - resolve: all
  - expect: [{card: Primal Adversary, pt: 6/5}, {card: Forest, pt: 3/3}]
---
title: Professor Onyx sees a copy
mana: enough
players:
  A: {battlefield: [Professor Onyx], hand: [Fog, Twincast]}
steps:
  - cast: Fog
  - {cast: Twincast, respond: true}
  - resolve: all
  - expect: [{player: B, life: 14}]
---
title: An empty Prototype Portal can't be activated
mana: enough
players:
  A: {battlefield: [Prototype Portal]}
steps:
  - expect: [{cannot: {activate: Prototype Portal}}]
---
title: Quarantine Field's cards return before state-based actions
mana: enough
players:
  A: {hand: [Quarantine Field], choices: [Crusade]}
  B: {battlefield: [{card: Crusade, id: crusade}, {card: Savannah Lions, id: lions}]}
steps:
  - {cast: Quarantine Field, x: 1}
  - resolve: all
  - expect: [{card: crusade, zone: exile}]
  - effect: "Destroy all enchantments you control. All creatures get -1/-1 until end of turn."
  - expect: [{card: crusade}, {card: lions}]
---
title: Radiant Performer's controller controls the copies
mana: enough
players:
  A: {hand: [Bathe in Dragonfire, Repulse], battlefield: [Hill Giant]}
  B: {hand: [Radiant Performer], battlefield: [Grizzly Bears]}
steps:
  - {cast: Repulse, targets: [Grizzly Bears]}
  - {cast: Radiant Performer, respond: true}
  - resolve: all
  - expect: [{card: Wastes, zone: hand, player: B, count: 2}, {card: Wastes, zone: hand, player: A, count: 1}]
---
title: Rakdos flips and destroys in one resolution
mana: enough
flips: [tails, heads]
players:
  A: {hand: ["Rakdos, the Showstopper"]}
  B: {battlefield: [2 Hill Giant]}
steps:
  - cast: "Rakdos, the Showstopper"
  - resolve: 2
  - expect: [{card: Hill Giant, count: 1}, {zone: stack, count: 0}]
---
title: Reins of Power works with no creatures of one's own
mana: enough
players:
  A: {hand: [Reins of Power]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Reins of Power, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, has: haste}]
---
title: Development asks three times
mana: enough
players:
  A: {hand: [Research // Development]}
  B: {choices: [yes, no, yes]}
steps:
  - cast: Development
  - resolve: all
  - expect: [{card: Elemental, count: 1}, {zone: hand, player: A, count: 2}]
---
title: Triggers wait for the end of Restore Balance
mana: enough
players:
  A: {hand: [Bloodbraid Elf], library: [Restore Balance, 3 Wastes]}
  B: {battlefield: [Solemn Simulacrum], hand: [Shock]}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Wastes, zone: hand, player: B}, {card: Shock, zone: graveyard}]
---
title: Reversal of Fortune casts one half
mana: enough
players:
  A: {hand: [Reversal of Fortune], choices: [yes, yes, Ice, Forest]}
  B: {hand: [Fire // Ice], battlefield: [Forest]}
steps:
  - {cast: Reversal of Fortune, targets: [B]}
  - resolve: all
  - expect: [{card: Forest, tapped: true}, {zone: hand, player: A, count: 1}, {player: B, life: 20}, {player: A, life: 20}]
---
title: Rip's power is read on resolution
mana: enough
players:
  A: {battlefield: [{card: "Rip, Spawn Hunter", tapped: true}], library: [4 Wastes, Hill Giant, 3 Wastes], choices: [Hill Giant]}
steps:
  - at: main2
  - {effect: "Target creature gets +1/+0 until end of turn.", targets: ["Rip, Spawn Hunter"], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}]
---
title: Triggers wait for the end of Rite of Ruin
mana: enough
players:
  A: {hand: [Rite of Ruin]}
  B: {battlefield: [Wurmcoil Engine]}
steps:
  - cast: Rite of Ruin
  - resolve: all
  - expect: [{zone: battlefield, is: token, count: 2}]
---
title: Rocket Launcher fires many times in its last turn
mana: enough
players:
  A: {battlefield: [Rocket Launcher]}
steps:
  - {activate: Rocket Launcher, targets: [B]}
  - {activate: Rocket Launcher, targets: [B]}
  - at: turn 2
  - expect: [{player: B, life: 18}, {card: Rocket Launcher, zone: graveyard}]
---
title: A new Rod of Absorption can't cast the old one's cards
mana: enough
players:
  A: {battlefield: [Rod of Absorption], hand: [Divination]}
steps:
  - cast: Divination
  - {effect: "Exile target artifact, then return it to the battlefield under its owner's control.", targets: [Rod of Absorption]}
  - {activate: Rod of Absorption, x: 5}
  - resolve: all
  - expect: [{card: Divination, zone: exile}, {zone: hand, player: A, count: 2}]
---
title: Rowdy Crew gets two counters for two shared types
mana: enough
players:
  A: {hand: [Rowdy Crew], library: [3 Ornithopter]}
steps:
  - cast: Rowdy Crew
  - resolve: all
  - expect: [{card: Rowdy Crew, pt: 5/5}]
---
title: Samite Elder reads the colour on resolution
mana: enough
players:
  A: {battlefield: [Samite Elder, Hill Giant]}
steps:
  - {activate: Samite Elder, targets: [Hill Giant]}
  - {effect: "Target creature becomes blue until end of turn.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Samite Elder, has: protection from blue, lacks: protection from red}]
---
title: Sanctifier en-Vec exiles the spell that kills it
mana: enough
players:
  A: {hand: [Infest]}
  B: {battlefield: [Sanctifier en-Vec]}
steps:
  - cast: Infest
  - resolve: all
  - expect: [{card: Infest, zone: exile}, {card: Sanctifier en-Vec, zone: graveyard}]
---
title: Nothing phases in under Sands of Time
mana: enough
players:
  A: {battlefield: [Sands of Time, Hill Giant, Breezekeeper]}
steps:
  - {effect: "Target creature phases out.", targets: [Hill Giant]}
  - at: turn 3
  - expect: [{card: Hill Giant, count: 0}, {card: Breezekeeper}]
---
title: Scrambleverse untaps everything that it deals out
mana: enough
players:
  A: {hand: [Scrambleverse], battlefield: [{card: Hill Giant, count: 6, tapped: true}, {card: Forest, tapped: true}]}
steps:
  - cast: Scrambleverse
  - resolve: 1
  - expect: [{card: Hill Giant, tapped: false, count: 6}, {card: Forest, tapped: true, player: A}]
---
title: Seal of the Guildpact reduces no coloured mana
players:
  A: {battlefield: [{card: Seal of the Guildpact, chose: [red, green]}, Mountain], hand: [Shock, Burning-Tree Emissary]}
steps:
  - expect: [{cannot: {cast: Burning-Tree Emissary}}]
---
title: Season of the Bold's lands keep their timing
mana: enough
players:
  A: {hand: [Season of the Bold]}
steps:
  - {cast: Season of the Bold, modes: [2]}
  - resolve: all
  - expect: [{can: {play: Wastes}}]
  - at: end
  - expect: [{cannot: {play: Wastes}}]
---
title: Secret of Bloodbending makes the choices of a trigger
mana: enough
players:
  A: {hand: [Secret of Bloodbending], choices: [no, B]}
  B: {battlefield: [Inferno Titan], choices: [A]}
steps:
  - {cast: Secret of Bloodbending, targets: [B]}
  - {at: turn 2, attack: [Inferno Titan]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: A vote may be cast for counters on a creature that has left
mana: enough
players:
  A: {hand: [Lieutenants of the Guard], choices: [strength]}
  B: {choices: [strength]}
steps:
  - cast: Lieutenants of the Guard
  - resolve: 1
  - {effect: "Exile all creatures.", respond: true}
  - resolve: all
  - expect: [{zone: battlefield, count: 0}]
---
title: Sengir dies with the others
mana: enough
players:
  A: {battlefield: ["Sengir, the Dark Baron", Hill Giant]}
steps:
  - effect: "~ deals 4 damage to each creature."
  - resolve: all
  - expect: [{card: "Sengir, the Dark Baron", zone: graveyard}]
---
title: Smoldering Stagecoach has its power in the hand
mana: enough
players:
  A: {hand: [Smoldering Stagecoach], graveyard: [Shock, Divination]}
steps:
  - expect: [{card: Smoldering Stagecoach, zone: hand, pt: 2/5}]
---
title: Soul Partition's card keeps its timing and costs 2 more
players:
  A: {hand: [Soul Partition], mana: "{W}{W}"}
  B: {battlefield: [Grizzly Bears, 5 Forest]}
steps:
  - {cast: Soul Partition, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{cannot: {cast: Grizzly Bears, by: B}}]
  - {at: turn 2, cast: Grizzly Bears}
  - expect: [{card: Forest, tapped: true, count: 4}]
---
title: X is 0 for Soul Separator's Spirit
mana: enough
players:
  A: {battlefield: [Soul Separator], graveyard: [Endless One]}
steps:
  - activate: Soul Separator
  - resolve: all
  - expect: [{card: Endless One, is: token, pt: 1/1}]
---
title: Under Spider-Punk a counterspell resolves to no effect
mana: enough
players:
  A: {battlefield: [Spider-Punk], hand: [Grizzly Bears]}
  B: {hand: [Dismiss]}
steps:
  - cast: Grizzly Bears
  - {cast: Dismiss, respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {zone: hand, player: B, count: 1}]
---
title: Spiny Starfish counts another card's regeneration
mana: enough
players:
  A: {battlefield: [Spiny Starfish], hand: [Refresh]}
steps:
  - {cast: Refresh, targets: [Spiny Starfish]}
  - effect: "Destroy all creatures."
  - at: turn 2
  - expect: [{zone: battlefield, is: token, count: 1}]
---
title: Squee keeps his timing in exile
mana: enough
players:
  A: {exile: ["Squee, the Immortal"]}
steps:
  - expect: [{can: {cast: "Squee, the Immortal"}}]
  - at: end
  - expect: [{cannot: {cast: "Squee, the Immortal"}}]
---
title: Storm Herald can wear the Auras
mana: enough
players:
  A: {hand: [Storm Herald], graveyard: [Rancor], battlefield: [Hill Giant], choices: [Rancor, Storm Herald]}
steps:
  - cast: Storm Herald
  - resolve: all
  - expect: [{card: Storm Herald, pt: 5/2}]
---
title: Sunken Palace's copy is not cast
mana: enough
players:
  A: {battlefield: [Sunken Palace, Young Pyromancer], graveyard: [7 Forest], hand: [Divination]}
steps:
  - {activate: Sunken Palace, ability: "{1}{U}"}
  - cast: Divination
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}, {card: Elemental, count: 1}]
---
title: Swallow Whole needs a creature to tap
mana: enough
players:
  A: {hand: [Swallow Whole], battlefield: [{card: Grizzly Bears, tapped: true}]}
steps:
  - expect: [{cannot: {cast: Swallow Whole}}]
---
title: Synthesis Pod's card can't be cast later
mana: enough
players:
  A: {battlefield: [Synthesis Pod], hand: [Shock], choices: [no, no]}
  B: {library: [Grizzly Bears, Island]}
steps:
  - {cast: Shock, targets: [B]}
  - {activate: Synthesis Pod, targets: [B], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}, {cannot: {cast: Grizzly Bears, by: A}}]
---
title: Tablet of the Guilds needs two different colours
mana: enough
players:
  A: {hand: [Tablet of the Guilds, Shock], choices: [red, red]}
steps:
  - cast: Tablet of the Guilds
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: What Taigam exiles is a suspended card
mana: enough
players:
  A: {battlefield: ["Taigam, Master Opportunist"], hand: [Divination, Timecrafting], castThisTurn: 1}
steps:
  - cast: Divination
  - {cast: Timecrafting, x: 1, modes: [1], targets: [Divination]}
  - resolve: all
  - expect: [{card: Divination, zone: exile, counters: {time: 3}}]
---
title: Tetravus can take back the tokens that it has just made
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Tetravus], choices: [{trigger: Tetravus, ability: "At the beginning of your upkeep, you may exile"}, X=3, Tetravite, done]}
steps:
  - at: main1
  - expect: [{card: Tetravite, count: 2}, {card: Tetravus, pt: 2/2}]
---
title: Tezzeret's discount goes to the ability that is announced first
players:
  A: {battlefield: ["Tezzeret, Betrayer of Flesh", Jayemdae Tome, Sol Ring]}
steps:
  - activate: Jayemdae Tome
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Theater of Horrors keeps a sorcery's timing
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Theater of Horrors], library: [Divination, 5 Wastes]}
steps:
  - {at: upkeep, activate: Theater of Horrors, targets: [B]}
  - resolve: all
  - expect: [{cannot: {cast: Divination}}]
  - at: main1
  - expect: [{can: {cast: Divination}}]
---
title: The creature, not Toggo's Rock, is the source
mana: enough
players:
  A: {battlefield: ["Toggo, Goblin Weaponsmith", Wind Drake], hand: [Forest]}
  B: {battlefield: [Tel-Jilad Chosen]}
steps:
  - play: Forest
  - {activate: Rock, targets: [Wind Drake]}
  - {activate: Wind Drake, targets: [Tel-Jilad Chosen]}
  - resolve: all
  - expect: [{card: Tel-Jilad Chosen, zone: graveyard}, {card: Rock, count: 0}]
---
title: Each owner picks the end for Tolarian Contempt
mana: enough
players:
  A: {hand: [Tolarian Contempt], choices: [Hill Giant, Gray Ogre]}
  B: {battlefield: [Hill Giant], choices: [top]}
  C: {battlefield: [Gray Ogre], choices: [bottom]}
steps:
  - cast: Tolarian Contempt
  - at: turn 3
  - expect: [{card: Hill Giant, zone: hand}, {card: Gray Ogre, zone: library}]
---
title: Tombstone Stairwell makes nothing once it has left
mana: enough
players:
  A: {battlefield: [Tombstone Stairwell], graveyard: [Hill Giant]}
steps:
  - at: turn 2 upkeep
  - {effect: "Destroy all enchantments.", respond: true}
  - resolve: all
  - expect: [{zone: battlefield, count: 0}]
---
title: Tower Worker makes three with its fellows
mana: enough
players:
  A: {battlefield: [Tower Worker, 2 Mine Worker, Power Plant Worker]}
steps:
  - activate: Tower Worker
  - expect: [{player: A, mana: "{C}{C}{C}"}]
---
title: Transmute Artifact asks nothing for an equal artifact
players:
  A: {hand: [Transmute Artifact], mana: "{U}{U}", battlefield: [Mind Stone], library: [Lightning Greaves]}
steps:
  - cast: Transmute Artifact
  - resolve: all
  - expect: [{card: Lightning Greaves}]
---
title: Trickbind strands a suspended card
mana: enough
start: turn 1 upkeep
players:
  A: {exile: [{card: Rift Bolt, counters: {time: 1}}]}
  B: {hand: [Trickbind]}
steps:
  - at: upkeep
  - resolve: 1
  - {cast: Trickbind, respond: true}
  - at: turn 3
  - expect: [{card: Rift Bolt, zone: exile, counters: {time: 0}}]
---
title: Each member of a team must attack Trove of Temptation's controller
mana: enough
format: two-headed-giant
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Trove of Temptation]}
  D: {hand: []}
steps:
  - expect: [{cannot: {attack: [{card: Hill Giant, defender: C}]}}, {cannot: {attack: [{card: Hill Giant, defender: C}, {card: Gray Ogre, defender: D}]}}, {can: {attack: [{card: Hill Giant, defender: C}, {card: Gray Ogre, defender: C}]}}]
---
title: Turntimber Symbiosis reads the card in the library
mana: enough
players:
  A: {hand: [Turntimber Symbiosis], battlefield: [Serra Angel], library: [{card: Glasspool Mimic, id: mimic}, 9 Wastes]}
steps:
  - cast: Turntimber Symbiosis
  - resolve: all
  - expect: [{card: mimic, pt: 7/7}]
---
title: Twinning Staff's extra copy may have a new target
mana: enough
players:
  A: {battlefield: [Twinning Staff, Beamsplitter Mage, Hill Giant, Gray Ogre], hand: [Giant Growth], choices: [Hill Giant, yes, Gray Ogre]}
steps:
  - {cast: Giant Growth, targets: [Beamsplitter Mage]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 6/6}, {card: Gray Ogre, pt: 5/5}]
---
title: Uncage the Menagerie for 0 finds nothing but shuffles
mana: enough
players:
  A: {hand: [Uncage the Menagerie], library: [Ornithopter]}
  B: {battlefield: [Psychogenic Probe]}
steps:
  - {cast: Uncage the Menagerie, x: 0}
  - resolve: all
  - expect: [{card: Ornithopter, zone: library}, {player: A, life: 18}]
---
title: A copy of Valki is what Valki copies
mana: enough
players:
  A: {hand: [{card: "Valki, God of Lies", id: valki}, {card: Clone, id: clone}]}
  B: {hand: [Hill Giant]}
steps:
  - cast: valki
  - {activate: valki, x: 4}
  - cast: clone
  - {effect: "Destroy target creature.", targets: [valki]}
  - expect: [{card: clone, pt: 3/3}, {card: Hill Giant, zone: hand, player: B}]
---
title: Venomous Breath destroys a blocker that has left combat
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Venomous Breath]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Grizzly Bears]
  - block: [{card: Wall of Stone, attacker: Grizzly Bears}]
  - {cast: Venomous Breath, targets: [Grizzly Bears]}
  - {effect: "Remove target creature from combat.", targets: [Wall of Stone]}
  - at: main2
  - expect: [{card: Wall of Stone, zone: graveyard}]
---
title: A Clone of Vesuvan Shapeshifter turns face down for good
mana: enough
players:
  A: {hand: [{card: Vesuvan Shapeshifter, id: shifter}, {card: Clone, id: clone}], choices: [Hill Giant, shifter]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: shifter
  - cast: clone
  - at: turn 3
  - expect: [{card: clone, is: face-down}, {cannot: {activate: clone, ability: turn face up}}, {can: {activate: shifter, ability: turn face up}}]
---
title: Void can name 0
mana: enough
players:
  A: {hand: [Void], choices: [X=0]}
  B: {battlefield: [Seat of the Synod, Treasure, Forest], hand: [Island, Ornithopter]}
steps:
  - {cast: Void, targets: [B]}
  - resolve: all
  - expect: [{zone: battlefield, count: 1}, {card: Island, zone: hand}, {card: Ornithopter, zone: graveyard}]
---
title: Ward of Bones compares each type by itself
mana: enough
players:
  A: {battlefield: [Hill Giant, Sol Ring, Forest], hand: [Grizzly Bears, Mind Stone, Glorious Anthem, Island]}
  B: {battlefield: [Ward of Bones]}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}, {can: {cast: Mind Stone}}, {can: {cast: Glorious Anthem}}, {cannot: {play: Island}}]
---
title: Wiitigo sheds any +1/+1 counter
mana: enough
players:
  A: {battlefield: [{card: Wiitigo, counters: {+1/+1: 1}}]}
steps:
  - {effect: "Put two +1/+1 counters on target creature.", targets: [Wiitigo]}
  - at: turn 5
  - expect: [{card: Wiitigo, pt: 1/1}]
---
title: Wild Shape's form is chosen as it is cast
mana: enough
players:
  A: {hand: [Wild Shape], battlefield: [Grizzly Bears], choices: [mode 1]}
steps:
  - {cast: Wild Shape, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/5, is: Spider, has: reach}]
---
title: Wonderscape Sage looks at land types, not at basic
mana: enough
players:
  A: {battlefield: [2 Wonderscape Sage, Mutavault, Forest, "Omo, Queen of Vesuva"], choices: [Mutavault, Forest, Forest]}
steps:
  - activate: Wonderscape Sage
  - resolve: all
  - expect: [{zone: graveyard, count: 1}]
  - {effect: "Put an everything counter on target land.", targets: [Forest]}
  - activate: Wonderscape Sage
  - resolve: all
  - expect: [{zone: graveyard, count: 1}]
---
title: Two World at War give two more combats
mana: enough
players:
  A: {hand: [2 World at War], battlefield: [Raging Goblin]}
steps:
  - cast: World at War
  - cast: World at War
  - attack: [Raging Goblin]
  - attack: [Raging Goblin]
  - attack: [Raging Goblin]
  - at: end
  - expect: [{turn: 1}, {player: B, life: 17}]
---
title: Nothing must attack in World at War's combat
mana: enough
players:
  A: {hand: [World at War], battlefield: [Raging Goblin]}
steps:
  - cast: World at War
  - attack: [Raging Goblin]
  - at: end
  - expect: [{player: B, life: 19}, {card: Raging Goblin, tapped: false}]
---
title: Wurmquake makes one token, and then the rest together
mana: enough
players:
  A: {hand: [Wurmquake], battlefield: [Woodland Champion]}
  B: {counters: {poison: 3}}
  C: {counters: {poison: 3}}
steps:
  - cast: Wurmquake
  - resolve: all
  - expect: [{zone: battlefield, is: token, pt: 6/6, count: 3}, {triggered: Woodland Champion, count: 2}]
---
title: Yotia Declares War's creature is still an artifact
mana: enough
start: turn 1 draw
players:
  A: {battlefield: [{card: Yotia Declares War, counters: {lore: 2}}, Sol Ring], choices: [Sol Ring]}
steps:
  - at: main1
  - resolve: all
  - expect: [{card: Sol Ring, is: [Artifact, Creature], pt: 4/4}]
---
title: Damage becomes lethal as Zilortha enters
mana: enough
players:
  A: {hand: ["Zilortha, Strength Incarnate"], battlefield: [{card: Wall of Stone, damage: 1}]}
steps:
  - cast: "Zilortha, Strength Incarnate"
  - resolve: all
  - expect: [{card: Wall of Stone, zone: graveyard}]
