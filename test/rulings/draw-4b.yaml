# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Mechanized Warfare's extra damage is the source's
mana: enough
players:
  A: {battlefield: [Mechanized Warfare, Vault Skirge]}
steps:
  - attack: [Vault Skirge]
  - at: main2
  - expect: [{player: A, life: 22}, {player: B, life: 18}]
---
title: Meeting of the Five casts different sets of three colours
players:
  A: {hand: [Meeting of the Five], mana: "{W}{U}{B}{R}{G}{C}{C}{C}", library: [Woolly Thoctar, Esper Charm, Watchwolf, 20 Wastes]}
steps:
  - cast: Meeting of the Five
  - cast: Woolly Thoctar
  - resolve: all
  - expect: [{can: {cast: Esper Charm}}, {cannot: {cast: Watchwolf}}]
---
title: Zero is a number for Menacing Ogre
mana: enough
players:
  A: {hand: [Menacing Ogre], choices: [X=0]}
  B: {choices: [X=0]}
steps:
  - cast: Menacing Ogre
  - resolve: all
  - expect: [{card: Menacing Ogre, pt: 5/5}, {player: A, life: 20}]
---
title: Metamorphic Alteration can't choose what enters with it
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}], graveyard: [Metamorphic Alteration, Hill Giant], choices: [Hill Giant]}
steps:
  - effect: "Return all permanent cards from your graveyard to the battlefield."
  - expect: [{card: bear, pt: 2/2}, {card: Metamorphic Alteration, attachedTo: bear}]
---
title: Metamorphic Alteration copies no counters
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}], hand: [Metamorphic Alteration], choices: [Hill Giant]}
  B: {battlefield: [{card: Hill Giant, tapped: true, counters: {+1/+1: 2}}, Glorious Anthem]}
steps:
  - {cast: Metamorphic Alteration, targets: [bear]}
  - resolve: all
  - expect: [{card: bear, pt: 3/3, tapped: false}]
---
title: Mirko's finality counter works on a noncreature
mana: enough
players:
  A: {battlefield: ["Mirko, Obsessive Theorist"], graveyard: [Ornithopter]}
steps:
  - at: end
  - {effect: "Target creature becomes an enchantment.", targets: [Ornithopter]}
  - effect: "Destroy all enchantments."
  - expect: [{card: Ornithopter, zone: exile}]
---
title: Mirror of Fate chooses on resolution, in any order
mana: enough
players:
  A: {battlefield: [Mirror of Fate], graveyard: [Shock], exile: [Fog], choices: [Shock, Fog, Fog, Shock]}
steps:
  - activate: Mirror of Fate
  - {effect: "Exile target card from a graveyard.", targets: [Shock], respond: true}
  - effect: "Draw a card."
  - expect: [{card: Shock, zone: hand}, {zone: library, player: A, count: 1}]
---
title: Mirrormind Crown copies what a Clone copies
mana: enough
players:
  A: {battlefield: [{card: Clone, id: clone, chose: [Hill Giant]}, {card: Mirrormind Crown, attachedTo: clone}], hand: [Raise the Alarm]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{card: Hill Giant, is: token, count: 2}]
---
title: Both of Mogg Assassin's targets are chosen on activation
mana: enough
flips: [lose]
players:
  A: {battlefield: [Mogg Assassin, Grizzly Bears], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant], choices: [Grizzly Bears]}
steps:
  - activate: Mogg Assassin
  - {effect: "Target creature gains shroud until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{zone: graveyard, count: 0}]
---
title: A copy of Molten Sentry takes its form
mana: enough
flips: [tails]
players:
  A: {hand: [Molten Sentry, Mirrorweave], battlefield: [{card: Grizzly Bears, id: bear}]}
steps:
  - cast: Molten Sentry
  - {cast: Mirrorweave, targets: [Molten Sentry]}
  - resolve: all
  - expect: [{card: bear, pt: 2/5, has: defender}]
---
title: Moritte copies a copy, and gets its entering abilities
mana: enough
players:
  A: {battlefield: [{card: Clone, id: clone, chose: [Wall of Omens]}], hand: [{card: Moritte of the Frost, id: moritte}], choices: [clone]}
  B: {battlefield: [Wall of Omens]}
steps:
  - cast: moritte
  - resolve: all
  - expect: [{card: moritte, pt: 2/6, is: [Legendary, Snow, Goblin]}, {zone: hand, player: A, count: 1}]
---
title: Muck Drubb must be a legal target
mana: enough
players:
  A: {hand: [Doom Blade]}
  B: {battlefield: [Hill Giant], hand: [Muck Drubb]}
steps:
  - {cast: Doom Blade, targets: [Hill Giant]}
  - {cast: Muck Drubb, respond: true}
  - resolve: all
  - expect: [{card: Muck Drubb}, {card: Hill Giant, zone: graveyard}]
---
title: Muck Drubb takes all of Seeds of Strength
mana: enough
players:
  A: {hand: [Seeds of Strength], battlefield: [Hill Giant]}
  B: {hand: [Muck Drubb]}
steps:
  - {cast: Seeds of Strength, targets: [Hill Giant, Hill Giant, Hill Giant]}
  - {cast: Muck Drubb, respond: true}
  - resolve: all
  - expect: [{card: Muck Drubb, pt: 6/6}, {card: Hill Giant, pt: 3/3}]
---
title: Mystic Reflection comes after control and before counters
mana: enough
players:
  A: {hand: [Mystic Reflection, {card: Spike Feeder, id: spike}], battlefield: [Hill Giant]}
  B: {hand: [Gather Specimens]}
steps:
  - {cast: Mystic Reflection, targets: [Hill Giant]}
  - cast: Gather Specimens
  - cast: spike
  - resolve: all
  - expect: [{card: spike, player: B, pt: 3/3}]
---
title: The last Mystic Reflection applied wins
mana: enough
players:
  A: {hand: [{card: Mystic Reflection, id: one}, {card: Mystic Reflection, id: two}, {card: Ornithopter, id: new}], battlefield: [Hill Giant, Grizzly Bears], choices: [two]}
steps:
  - {cast: one, targets: [Hill Giant]}
  - {cast: two, targets: [Grizzly Bears]}
  - cast: new
  - resolve: all
  - expect: [{card: new, pt: 3/3}]
---
title: Mythos of Snapdax sacrifices all at once
players:
  A: {hand: [Mythos of Snapdax], battlefield: [Grizzly Bears, Blood Artist], mana: "{W}{W}{W}{W}", choices: [Grizzly Bears]}
  B: {battlefield: [Hill Giant, Gray Ogre], choices: [Gray Ogre]}
steps:
  - cast: Mythos of Snapdax
  - resolve: all
  - expect: [{triggered: Blood Artist, count: 2}, {card: Gray Ogre}]
---
title: Nacatl War-Pride's tokens copy what it has become
mana: enough
players:
  A: {battlefield: [Nacatl War-Pride], hand: [Mirrorweave]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: [Nacatl War-Pride]
  - {cast: Mirrorweave, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, is: [token, attacking], count: 1}]
---
title: Nacatl War-Pride is copied after it has left
mana: enough
players:
  A: {battlefield: [Nacatl War-Pride]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: [Nacatl War-Pride]
  - {effect: "Exile all attacking creatures.", respond: true}
  - resolve: all
  - expect: [{card: Nacatl War-Pride, is: token, count: 1}]
---
title: Nafs Asp's loss of life does not trigger it again
mana: enough
players:
  A: {battlefield: [Nafs Asp]}
steps:
  - attack: [Nafs Asp]
  - at: turn 4
  - expect: [{player: B, life: 18}]
---
title: A card saved by Nephalia Academy was still discarded
mana: enough
players:
  A: {hand: [Mind Rot], battlefield: [Megrim]}
  B: {battlefield: [Nephalia Academy], hand: [Shock]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Shock, zone: library}, {player: B, life: 18}]
---
title: Four Nether Shadows make no loop
mana: enough
start: turn 1 upkeep
players:
  A: {graveyard: [4 Nether Shadow], battlefield: [Ashnod's Altar]}
steps:
  - at: upkeep
  - activate: Ashnod's Altar
  - at: main1
  - expect: [{triggered: Nether Shadow, count: 1}, {card: Nether Shadow, count: 0}]
---
title: Nether Spirit checks again on resolution
mana: enough
start: turn 1 upkeep
players:
  A: {graveyard: [Nether Spirit], battlefield: [Grizzly Bears]}
steps:
  - at: upkeep
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{triggered: Nether Spirit}, {card: Nether Spirit, zone: graveyard}]
---
title: Netherese Puzzle-Ward scries before it draws
mana: enough
start: turn 1 upkeep
rolls: [4]
players:
  A: {battlefield: [Netherese Puzzle-Ward], library: [Forest, 5 Island], choices: [Forest]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{card: Island, zone: hand}, {zone: hand, player: A, count: 1}]
---
title: Nettling Imp destroys what can't attack
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, tapped: true}]}
  B: {battlefield: [Nettling Imp]}
steps:
  - {activate: Nettling Imp, targets: [Hill Giant]}
  - at: turn 2
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: New Blood changes non-Human
mana: enough
players:
  A: {battlefield: [Vampire Nighthawk, Elite Vanguard], hand: [New Blood], choices: [Human]}
  B: {battlefield: ["Mikaeus, the Unhallowed"]}
steps:
  - {cast: New Blood, targets: ["Mikaeus, the Unhallowed"]}
  - resolve: all
  - expect: [{card: Vampire Nighthawk, pt: 2/3}, {card: Elite Vanguard, pt: 3/2}]
---
title: Each opponent picks the cards for Nicol Bolas, God-Pharaoh
mana: enough
players:
  A: {battlefield: ["Nicol Bolas, God-Pharaoh"]}
  B: {hand: [Shock, Fog, Opt], choices: [Fog, Opt]}
  C: {hand: [Forest]}
steps:
  - {activate: "Nicol Bolas, God-Pharaoh", ability: "+1"}
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {zone: exile, count: 3}]
---
title: Nils counts every kind of counter
players:
  A: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1, flying: 1}}, 3 Forest]}
  B: {battlefield: ["Nils, Discipline Enforcer"]}
steps:
  - attack: [Hill Giant]
  - expect: [{card: Forest, tapped: true, count: 2}]
---
title: Declining Oath of Lieges shuffles nothing
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Oath of Lieges], choices: [no]}
  B: {battlefield: [Forest, Psychogenic Probe]}
steps:
  - at: main1
  - expect: [{triggered: Oath of Lieges}, {player: A, life: 20}]
---
title: Oath of Lieges checks the lands again
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Oath of Lieges]}
  B: {battlefield: [Forest]}
steps:
  - at: upkeep
  - {effect: "Destroy all lands.", respond: true}
  - resolve: all
  - expect: [{card: Wastes, count: 0}]
---
title: Oath of Lieges gives the land to the active player
mana: enough
players:
  A: {battlefield: [Oath of Lieges, Forest]}
steps:
  - at: turn 2
  - expect: [{card: Wastes, player: B}]
---
title: Odric counts kinds of hexproof once
mana: enough
players:
  A: {hand: ["Odric, Blood-Cursed"], battlefield: [Knight of Grace, Knight of Malice]}
steps:
  - cast: "Odric, Blood-Cursed"
  - resolve: all
  - expect: [{card: Blood, count: 2}]
---
title: Omenpath Journey finds one of two double-faced lands
mana: enough
players:
  A: {hand: [Omenpath Journey], library: [2 Brightclimb Pathway]}
steps:
  - cast: Omenpath Journey
  - resolve: all
  - expect: [{zone: exile, count: 1}]
---
title: Opposition Agent's controller picks what is found
mana: enough
players:
  A: {hand: [Demonic Tutor], library: [Forest, Shock, Fog], choices: [Forest]}
  B: {battlefield: [Opposition Agent], choices: [Shock]}
steps:
  - cast: Demonic Tutor
  - resolve: all
  - expect: [{card: Shock, zone: exile}, {can: {cast: Shock, by: B}}]
---
title: X is 0 for Orvar's token
mana: enough
players:
  A: {battlefield: ["Orvar, the All-Form", {card: Chalice of the Void, counters: {charge: 3}}], hand: [Twiddle]}
steps:
  - {cast: Twiddle, targets: [Chalice of the Void]}
  - resolve: all
  - expect: [{card: Chalice of the Void, is: token, counters: {charge: 0}}]
---
title: Paradox Haze doubles upkeep triggers
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Paradox Haze, attachedTo: A}, Phyrexian Arena]}
steps:
  - at: main1
  - expect: [{player: A, life: 18}]
---
title: Metzali picks and destroys in one resolution
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: ["Metzali, Tower of Triumph"]}
steps:
  - attack: [Grizzly Bears]
  - {activate: "Metzali, Tower of Triumph", ability: "{2}{W}"}
  - resolve: 1
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]
---
title: Pendrell Flux can't make a player sacrifice a stolen creature
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Hill Giant, {card: Pendrell Flux, attachedTo: Hill Giant}]}
steps:
  - at: upkeep
  - {effect: "Gain control of target creature.", targets: [Hill Giant], by: B, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: The opponents sacrifice together for Pharika's Spawn
mana: enough
players:
  A: {graveyard: [Pharika's Spawn, 3 Forest]}
  B: {battlefield: [Blood Artist]}
  C: {battlefield: [Hill Giant]}
steps:
  - cast: Pharika's Spawn
  - resolve: all
  - expect: [{triggered: Blood Artist, count: 2}, {card: Pharika's Spawn, pt: 5/6}]
---
title: Plated Pegasus prevents 1 for each recipient
mana: enough
players:
  A: {hand: [Pyroclasm], battlefield: [Grizzly Bears]}
  B: {battlefield: [Plated Pegasus]}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 1}, {card: Plated Pegasus, damage: 1}]
---
title: Power Sink taps only lands with mana abilities
mana: enough
players:
  A: {hand: [Shock], battlefield: [Forest, Maze of Ith, Evolving Wilds, {card: Abundant Growth, attachedTo: Evolving Wilds}]}
  B: {hand: [Power Sink]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Power Sink, x: 5, respond: true}
  - resolve: all
  - expect: [{card: Forest, tapped: true}, {card: Evolving Wilds, tapped: true}, {card: Maze of Ith, tapped: false}]
---
title: Professor Onyx sees the copy of a card only when it is cast
mana: enough
players:
  A: {battlefield: [Professor Onyx], hand: [Isochron Scepter, Fog], choices: [Fog]}
steps:
  - cast: Isochron Scepter
  - activate: Isochron Scepter
  - resolve: all
  - expect: [{player: B, life: 18}, {player: A, life: 22}]
---
title: A vow of Promise of Loyalty outlasts a change of control
mana: enough
players:
  A: {hand: [Promise of Loyalty], battlefield: [Grizzly Bears, Hill Giant], choices: [Hill Giant]}
steps:
  - cast: Promise of Loyalty
  - {effect: "Gain control of target creature.", targets: [Hill Giant], by: B}
  - at: turn 2
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, counters: {vow: 1}}, {cannot: {attack: [Hill Giant]}}]
---
title: One Savannah is enough for Qasali Ambusher
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Savannah], hand: [Qasali Ambusher]}
steps:
  - attack: [Grizzly Bears]
  - cast: Qasali Ambusher
  - resolve: all
  - expect: [{card: Qasali Ambusher}]
---
title: Quarantine Field leaves Auras, Equipment and counters behind
mana: enough
players:
  A: {hand: [Quarantine Field], choices: [Hill Giant]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, {card: Holy Strength, attachedTo: Hill Giant}, {card: Bonesplitter, attachedTo: Hill Giant}]}
steps:
  - {cast: Quarantine Field, x: 1}
  - effect: "Destroy all enchantments."
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Bonesplitter}, {card: Holy Strength, zone: graveyard}]
---
title: Quartzwood Crasher counts its own damage
mana: enough
players:
  A: {battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}
steps:
  - attack: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]
  - at: main2
  - expect: [{zone: battlefield, is: token, pt: 12/12, count: 1}]
---
title: Rampant Frogantua counts those who lost before it came
mana: enough
players:
  A: {hand: [Rampant Frogantua]}
  B: {life: 20}
  C: {life: 20}
steps:
  - concede: C
  - cast: Rampant Frogantua
  - resolve: all
  - expect: [{card: Rampant Frogantua, pt: 13/13}]
---
title: Ranar sees an opponent's token exiled
mana: enough
players:
  A: {battlefield: [Ranar the Ever-Watchful], hand: [Swords to Plowshares]}
  B: {battlefield: [{card: Hill Giant, token: true}]}
steps:
  - {cast: Swords to Plowshares, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Spirit, count: 1}]
---
title: Razorfield Ripper's bonus is fixed on resolution
mana: enough
players:
  A: {battlefield: [Razorfield Ripper], counters: {energy: 1}}
steps:
  - attack: [Razorfield Ripper]
  - effect: "You get {E}{E}."
  - expect: [{card: Razorfield Ripper, pt: 5/5}]
---
title: Regna sees a teammate's earlier gain despite a loss
mana: enough
format: two-headed-giant
players:
  A: {hand: ["Regna, the Redeemer"]}
  B: {life: 30}
  C: {life: 30}
  D: {life: 30}
steps:
  - {effect: "You gain 1 life.", by: B}
  - {effect: "You lose 5 life.", by: B}
  - cast: "Regna, the Redeemer"
  - at: end
  - resolve: all
  - expect: [{card: Warrior, count: 2}]
---
title: Krav can be his own sacrifice
mana: enough
players:
  A: {battlefield: ["Krav, the Unredeemed"]}
steps:
  - {activate: "Krav, the Unredeemed", x: 1, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 21}, {card: "Krav, the Unredeemed", zone: graveyard, counters: {+1/+1: 0}}]
---
title: Reincarnation's controller picks, and the owner gets the creature
mana: enough
players:
  A: {hand: [Reincarnation], battlefield: [{card: Hill Giant, owner: B}], choices: [Ornithopter]}
  B: {graveyard: [Serra Angel, Ornithopter], choices: [Serra Angel]}
steps:
  - {cast: Reincarnation, targets: [Hill Giant]}
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Ornithopter, player: B}]
---
title: Riku counts a repeated mode each time
mana: enough
players:
  A: {battlefield: [Riku of Many Paths], hand: [Mystic Confluence], choices: [mode 1, mode 2, mode 3]}
steps:
  - {cast: Mystic Confluence, modes: [3, 3, 3]}
  - resolve: all
  - expect: [{card: Bird}, {card: Riku of Many Paths, pt: 4/4}, {zone: exile, count: 1}]
---
title: Each Rogue Class has its own exiled cards
mana: enough
players:
  A: {battlefield: [{card: Rogue Class, id: one}, {card: Rogue Class, id: two}, Grizzly Bears], choices: [{trigger: two}]}
  B: {library: [Shock, Fog, 5 Wastes]}
steps:
  - attack: [Grizzly Bears]
  - {at: main2, activate: one, ability: "{1}{U}{B}"}
  - {activate: one, ability: "{2}{U}{B}"}
  - resolve: all
  - expect: [{can: {cast: Shock, by: A}}, {cannot: {cast: Fog, by: A}}]
---
title: Krothuss's token may attack another player
mana: enough
players:
  A: {battlefield: ["Krothuss, Lord of the Deep", Grizzly Bears], choices: [C]}
  B: {life: 20}
  C: {life: 20}
steps:
  - attack: ["Krothuss, Lord of the Deep", Grizzly Bears]
  - at: main2
  - expect: [{player: B, life: 15}, {player: C, life: 18}]
---
title: Equipping the same creature picks no new colour for Sanctuary Blade
mana: enough
players:
  A: {battlefield: [Sanctuary Blade, Grizzly Bears], choices: [red, blue]}
steps:
  - {activate: Sanctuary Blade, targets: [Grizzly Bears]}
  - {activate: Sanctuary Blade, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: protection from red, lacks: protection from blue}]
---
title: Each round of Season of Loss is one sacrifice by all
mana: enough
players:
  A: {hand: [Season of Loss], battlefield: [Blood Artist, Grizzly Bears], choices: [Blood Artist]}
  B: {battlefield: [2 Hill Giant]}
steps:
  - {cast: Season of Loss, modes: [1, 1]}
  - resolve: all
  - expect: [{triggered: Blood Artist, count: 2}, {zone: battlefield, count: 0}]
---
title: See the Unwritten allows no kicker
mana: enough
players:
  A: {hand: [See the Unwritten], library: [Kavu Titan, 9 Wastes], choices: [Kavu Titan, yes]}
steps:
  - cast: See the Unwritten
  - resolve: all
  - expect: [{card: Kavu Titan, pt: 2/2}, {card: Wastes, zone: graveyard, count: 7}]
---
title: Seraph takes a land that died as a creature
mana: enough
players:
  A: {battlefield: [Mishra's Factory]}
  B: {battlefield: [Seraph]}
steps:
  - {activate: Mishra's Factory, ability: "{1}"}
  - attack: [Mishra's Factory]
  - block: [{card: Seraph, attacker: Mishra's Factory}]
  - at: turn 2
  - expect: [{card: Mishra's Factory, player: B}]
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Mishra's Factory, zone: graveyard}]
---
title: Serra Avenger counts extra turns
mana: enough
players:
  A: {hand: [Serra Avenger]}
steps:
  - effect: "Take two extra turns after this one."
  - at: turn 3
  - expect: [{cannot: {cast: Serra Avenger}}]
  - at: turn 5
  - expect: [{can: {cast: Serra Avenger}}]
---
title: Serra Avenger can be cast in an opponent's first turn
mana: enough
players:
  A: {hand: [Serra Avenger], battlefield: [Vedalken Orrery]}
steps:
  - at: turn 2
  - expect: [{can: {cast: Serra Avenger, by: A}}]
---
title: Shadow of Mortality uses the team's life
format: two-headed-giant
players:
  A: {hand: [Shadow of Mortality], life: 18, mana: "{B}{B}{B}"}
  B: {hand: []}
  C: {hand: []}
  D: {hand: []}
steps:
  - cast: Shadow of Mortality
  - resolve: all
  - expect: [{card: Shadow of Mortality}, {player: A, mana: ""}]
---
title: Shapeshifter's number applies before an earlier effect that sets power
mana: enough
players:
  A: {battlefield: [Godhead of Awe], hand: [Shapeshifter], choices: [X=4]}
steps:
  - cast: Shapeshifter
  - resolve: all
  - expect: [{card: Shapeshifter, pt: 1/1}]
  - {effect: "Destroy target creature.", targets: [Godhead of Awe]}
  - expect: [{card: Shapeshifter, pt: 4/3}]
---
title: Share the Spoils gives a land or a spell, not both
mana: enough
players:
  A: {hand: [Share the Spoils], library: [Forest, 5 Wastes]}
  B: {library: [Shock, 5 Wastes]}
steps:
  - cast: Share the Spoils
  - resolve: all
  - expect: [{can: {cast: Shock, by: A}}]
  - play: Forest
  - resolve: all
  - expect: [{cannot: {cast: Shock, by: A}}]
---
title: Shirei looks at the last power on the battlefield
mana: enough
players:
  A: {battlefield: ["Shirei, Shizo's Caretaker", Hill Giant, {card: Ornithopter, counters: {+1/+1: 2}}]}
steps:
  - {effect: "Target creature gets -3/-3 until end of turn.", targets: [Hill Giant]}
  - effect: "Destroy all artifacts."
  - at: turn 2
  - expect: [{card: Hill Giant}, {card: Ornithopter, zone: graveyard}]
---
title: The defender picks the Eldrazi for Slayer's Cleaver
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Slayer's Cleaver, attachedTo: Grizzly Bears}]}
  B: {battlefield: [Eldrazi Devastator, Kozilek's Channeler, Hill Giant]}
steps:
  - attack: [Grizzly Bears]
  - expect: [{can: {block: [{card: Eldrazi Devastator, attacker: Grizzly Bears}]}}, {can: {block: [{card: Kozilek's Channeler, attacker: Grizzly Bears}]}}, {cannot: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}]
---
title: Soulfire Grand Master gains nothing from a fight
mana: enough
players:
  A: {battlefield: [Soulfire Grand Master, Hill Giant], hand: [Prey Upon, Shock]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 22}]
---
title: Equipment phases out with Spectral Adversary's target
mana: enough
players:
  A: {hand: [Spectral Adversary], choices: [yes, X=1, Hill Giant]}
  B: {battlefield: [Hill Giant, {card: Bonesplitter, attachedTo: Hill Giant}]}
steps:
  - cast: Spectral Adversary
  - resolve: all
  - expect: [{card: Bonesplitter, count: 0}]
  - at: turn 2
  - expect: [{card: Hill Giant, pt: 5/3}]
---
title: Stinging Study uses a stolen commander
mana: enough
format: commander
players:
  A: {hand: [Stinging Study]}
  B: {battlefield: [{card: Kaalia of the Vast, owner: A, commander: true}]}
steps:
  - cast: Stinging Study
  - resolve: all
  - expect: [{player: A, life: 36}]
---
title: Storm Herald can't return an Aura for lands
mana: enough
players:
  A: {hand: [Storm Herald], graveyard: [Wild Growth, Rancor], battlefield: [Forest], choices: [Rancor, Wild Growth]}
steps:
  - cast: Storm Herald
  - resolve: all
  - expect: [{card: Wild Growth, zone: graveyard}, {card: Rancor, attachedTo: Storm Herald}]
---
title: Strength of the Tajuru for four on three creatures costs eight
players:
  A: {hand: [Strength of the Tajuru], battlefield: [9 Forest, Grizzly Bears, Hill Giant, Gray Ogre], choices: [X=2]}
steps:
  - {cast: Strength of the Tajuru, x: 4, targets: [Grizzly Bears, Hill Giant, Gray Ogre]}
  - resolve: all
  - expect: [{card: Forest, tapped: true, count: 8}, {zone: battlefield, counters: {+1/+1: 4}, count: 3}]
---
title: Strict Proctor ignores entering with counters
mana: enough
players:
  A: {hand: [Spike Feeder]}
  B: {battlefield: [Strict Proctor]}
steps:
  - cast: Spike Feeder
  - resolve: all
  - expect: [{card: Spike Feeder, pt: 2/2}, {triggered: Strict Proctor, count: 0}]
---
title: Swallow Whole gives no counter without its target
mana: enough
players:
  A: {hand: [Swallow Whole], battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Hill Giant, tapped: true}]}
steps:
  - {cast: Swallow Whole, targets: [Hill Giant]}
  - {effect: "Untap target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2, tapped: true}, {card: Hill Giant}]
---
title: The spell paid to Synthesis Pod stays exiled
mana: enough
players:
  A: {battlefield: [Synthesis Pod], hand: [Shock]}
  B: {library: [Forest, Grizzly Bears, Island]}
steps:
  - {cast: Shock, targets: [B]}
  - {activate: Synthesis Pod, targets: [B], respond: true}
  - resolve: all
  - expect: [{card: Shock, zone: exile}, {card: Grizzly Bears, player: A}, {player: B, life: 20}]
---
title: Tahngarth joins the attack at once, even under Pacifism
mana: enough
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: "Tahngarth, First Mate", tapped: true}, {card: Pacifism, attachedTo: "Tahngarth, First Mate"}]}
  C: {life: 20}
steps:
  - attack: [{card: Grizzly Bears, defender: C}]
  - resolve: 1
  - expect: [{card: "Tahngarth, First Mate", player: A, is: attacking}]
  - at: main2
  - expect: [{player: C, life: 13}, {card: "Tahngarth, First Mate", player: B}]
---
title: The opponent picks after Tasigur mills, and is no target
mana: enough
players:
  A: {battlefield: ["Tasigur, the Golden Fang"], graveyard: [Shock], library: [Forest, Fog, Wastes]}
  B: {battlefield: [Leyline of Sanctity], choices: [Fog]}
steps:
  - activate: "Tasigur, the Golden Fang"
  - resolve: all
  - expect: [{card: Fog, zone: hand}]
---
title: The Mimeoplasm can't exile just one card
mana: enough
players:
  A: {hand: [The Mimeoplasm], graveyard: [Hill Giant], choices: [yes]}
steps:
  - cast: The Mimeoplasm
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: The Mimeoplasm, zone: graveyard}]
---
title: An Aura in Thieves' Auction waits for something to enchant, and does not target
mana: enough
players:
  A: {hand: [Thieves' Auction], battlefield: [Gladecover Scout, {card: Rancor, attachedTo: Gladecover Scout}], choices: [Gladecover Scout]}
steps:
  - cast: Thieves' Auction
  - resolve: all
  - expect: [{card: Gladecover Scout, player: A}, {card: Rancor, player: B, attachedTo: Gladecover Scout}]
---
title: An Aura with nothing to enchant stays exiled after Thieves' Auction
mana: enough
players:
  A: {hand: [Thieves' Auction], battlefield: [Forest, Mutavault], graveyard: [Rancor]}
steps:
  - {activate: Mutavault, ability: "{1}"}
  - {effect: "Return target card from your graveyard to the battlefield.", targets: [Rancor]}
  - cast: Thieves' Auction
  - resolve: all
  - expect: [{card: Rancor, zone: exile}, {card: Forest, tapped: true}]
---
title: Timebender's target is chosen as it triggers
mana: enough
players:
  A: {battlefield: [{card: Timebender, faceDown: true, id: bender}, {card: Aven Riftwatcher, id: one}, {card: Aven Riftwatcher, id: two}], choices: [mode 2, one]}
steps:
  - {activate: bender, ability: turn face up}
  - {effect: "Exile target creature.", targets: [one], respond: true}
  - resolve: all
  - expect: [{card: two, counters: {time: 3}}]
---
title: Trickbind stops mana abilities too
mana: enough
players:
  A: {battlefield: [Walking Atlas, Spike Feeder, Cryptolith Rite]}
  B: {hand: [Trickbind]}
steps:
  - {activate: Spike Feeder, ability: Remove}
  - {cast: Trickbind, respond: true}
  - resolve: all
  - expect: [{player: A, life: 20}, {cannot: {activate: Spike Feeder, ability: "{T}"}}, {cannot: {activate: Spike Feeder}}, {can: {activate: Walking Atlas, ability: "{T}: Add"}}]
---
title: Twinning Glass casts one card named like an opponent's spell
players:
  A: {battlefield: [Twinning Glass], hand: [2 Shock], mana: "{C}", choices: [Shock, B]}
  B: {castThisTurn: [Shock]}
steps:
  - activate: Twinning Glass
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Shock, zone: hand}, {cannot: {cast: Shock}}]
---
title: Twinning Staff copies a spell without targets
mana: enough
players:
  A: {battlefield: [Twinning Staff], hand: [Divination]}
steps:
  - cast: Divination
  - {activate: Twinning Staff, respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 6}]
---
title: A token is even for Twins of Discord
mana: enough
players:
  A: {battlefield: [Twins of Discord], choices: [even]}
  B: {hand: [Raise the Alarm], battlefield: [Gray Ogre]}
steps:
  - cast: Raise the Alarm
  - attack: [Twins of Discord]
  - resolve: all
  - expect: [{cannot: {block: [{card: Soldier, attacker: Twins of Discord}]}}, {can: {block: [{card: Gray Ogre, attacker: Twins of Discord}]}}]
---
title: Unbound Flourishing copies a spell without targets
mana: enough
players:
  A: {battlefield: [Unbound Flourishing], hand: [Mind Spring]}
steps:
  - {cast: Mind Spring, x: 2}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: Urza, Lord Protector reduces no coloured mana
players:
  A: {battlefield: ["Urza, Lord Protector"], hand: [Shock, Sol Ring]}
steps:
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Sol Ring}}]
---
title: Uvilda's reduction comes after increases and leaves coloured mana
players:
  A: {battlefield: ["Uvilda, Dean of Perfection", 3 Island], hand: [Divination], choices: [Divination]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
steps:
  - activate: "Uvilda, Dean of Perfection"
  - at: turn 7
  - expect: [{card: Divination, zone: graveyard}, {card: Island, tapped: true, count: 1}]
---
title: Valentin does not trigger when another effect exiles
mana: enough
players:
  A: {battlefield: ["Valentin, Dean of the Vein", Rest in Peace], choices: [yes]}
  B: {battlefield: [Hill Giant], choices: [Rest in Peace]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {zone: battlefield, is: token, count: 0}]
---
title: Varolz's scavenge needs the colours
players:
  A: {battlefield: ["Varolz, the Scar-Striped", 4 Forest], graveyard: [Hill Giant, Grizzly Bears]}
steps:
  - expect: [{cannot: {activate: Hill Giant}}, {can: {activate: Grizzly Bears}}]
---
title: Vesuvan Shapeshifter copying an animated land is no creature
mana: enough
players:
  A: {battlefield: [Mutavault], hand: [{card: Vesuvan Shapeshifter, id: shifter}], choices: [Mutavault]}
steps:
  - {activate: Mutavault, ability: "{1}"}
  - cast: shifter
  - resolve: all
  - expect: [{card: shifter, is: Land, isNot: Creature}]
---
title: A Void Stalker that has died stays in the graveyard
mana: enough
players:
  A: {battlefield: [Void Stalker]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Void Stalker, targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: [Void Stalker], respond: true}
  - resolve: all
  - expect: [{card: Void Stalker, zone: graveyard}, {card: Hill Giant, zone: library}]
---
title: Wall of Shards can pay different opponents
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Wall of Shards, counters: {age: 2}}], choices: [yes, B, C, C]}
  B: {life: 20}
  C: {life: 20}
steps:
  - at: main1
  - expect: [{player: B, life: 21}, {player: C, life: 22}]
---
title: X is 0 for Yennett
mana: enough
players:
  A: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Blaze, Wastes], choices: [X=3, B]}
steps:
  - attack: ["Yennett, Cryptic Sovereign"]
  - resolve: all
  - expect: [{card: Blaze, zone: graveyard}, {player: B, life: 20}, {zone: hand, player: A, count: 0}]
---
title: Four different Yidaros count
mana: enough
players:
  A: {hand: [{card: "Yidaro, Wandering Monster", count: 4}], battlefield: [Maralen of the Mornsong]}
steps:
  - activate: "Yidaro, Wandering Monster"
  - activate: "Yidaro, Wandering Monster"
  - activate: "Yidaro, Wandering Monster"
  - activate: "Yidaro, Wandering Monster"
  - resolve: all
  - expect: [{card: "Yidaro, Wandering Monster", count: 1}, {card: "Yidaro, Wandering Monster", zone: library, count: 3}]
---
title: Zurzoth ignores an attack on a planeswalker
mana: enough
players:
  A: {battlefield: ["Zurzoth, Chaos Rider"]}
  B: {battlefield: [Jace Beleren]}
steps:
  - attack: [{card: "Zurzoth, Chaos Rider", defender: Jace Beleren}]
  - resolve: all
  - expect: [{triggered: "Zurzoth, Chaos Rider", count: 0}]
---
title: A card exiled by Alaundo is cast when its last counter goes
mana: enough
players:
  A: {battlefield: [Alaundo the Seer], hand: [Llanowar Elves], choices: [Llanowar Elves]}
steps:
  - activate: Alaundo the Seer
  - {at: turn 3, activate: Alaundo the Seer}
  - resolve: all
  - expect: [{card: Llanowar Elves, has: haste}]
