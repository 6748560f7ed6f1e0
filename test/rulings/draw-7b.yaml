# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Massacre Girl sees the first deaths
mana: enough
players:
  A: {hand: [Massacre Girl]}
  B: {battlefield: [Llanowar Elves, Grizzly Bears, Hill Giant, Wall of Stone]}
steps:
  - cast: Massacre Girl
  - resolve: all
  - expect: [{card: Wall of Stone, pt: -4/4}, {card: Massacre Girl, pt: 4/4}]
---
title: Mechanized Production copies no counters
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Everflowing Chalice, counters: {charge: 2}, tapped: true}, {card: Mechanized Production, attachedTo: Everflowing Chalice}]}
steps:
  - at: main1
  - expect: [{card: Everflowing Chalice, is: token, tapped: false, counters: {charge: 0}}]
---
title: Mechanized Warfare adds nothing to damage that is all prevented
mana: enough
players:
  A: {battlefield: [Mechanized Warfare, Raging Goblin]}
  B: {battlefield: [Urza's Armor], choices: [Urza's Armor]}
steps:
  - attack: [Raging Goblin]
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: Power counts only as a creature enters
mana: enough
players:
  A: {battlefield: [Mentor of the Meek, Welcoming Vampire], hand: [Grizzly Bears], choices: [yes]}
steps:
  - cast: Grizzly Bears
  - resolve: 1
  - {effect: "Target creature gets +3/+3 until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Mercurial Spelldancer's copy may change one of two targets
mana: enough
players:
  A: {battlefield: [{card: Mercurial Spelldancer, counters: {oil: 2}}], hand: [Arc Trail], choices: [yes, yes, B, Gray Ogre]}
  B: {battlefield: [Wall of Stone, Gray Ogre]}
steps:
  - attack: [Mercurial Spelldancer]
  - {at: main2, cast: Arc Trail, targets: [B, Wall of Stone]}
  - resolve: all
  - expect: [{player: B, life: 14}, {card: Wall of Stone, damage: 1}, {card: Gray Ogre, damage: 1}]
---
title: Fractured Realm's second trigger has its own target
mana: enough
players:
  A: {battlefield: [Fractured Realm], hand: [Man-o'-War], choices: [Hill Giant, Gray Ogre]}
  B: {battlefield: [Hill Giant, Gray Ogre]}
steps:
  - cast: Man-o'-War
  - resolve: all
  - expect: [{zone: hand, player: B, count: 2}]
---
title: Mirrormade copying an animated artifact is no creature
mana: enough
players:
  A: {battlefield: [Sol Ring, {card: Ensoul Artifact, attachedTo: Sol Ring}], hand: [{card: Mirrormade, id: mirror}], choices: [Sol Ring]}
steps:
  - cast: mirror
  - resolve: all
  - expect: [{card: mirror, is: Artifact, isNot: Creature}]
---
title: Mirrorpool's copy of Fling deals the same damage
mana: enough
players:
  A: {battlefield: [Mirrorpool, Hill Giant], hand: [Fling]}
steps:
  - {cast: Fling, targets: [B]}
  - {activate: Mirrorpool, ability: "{2}{C}", respond: true}
  - resolve: all
  - expect: [{player: B, life: 14}]
---
title: Copies take their exceptions and no counters
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 3}}], hand: [{card: Mockingbird, id: bird}, {card: Phantasmal Image, id: image}, {card: Spark Double, id: spark}, {card: Stunt Double, id: stunt}], choices: [bear, bird, image, spark]}
steps:
  - {cast: bird, x: 1}
  - cast: image
  - cast: spark
  - cast: stunt
  - resolve: all
  - expect: [{card: spark, pt: 3/3}, {card: stunt, pt: 2/2, is: [Bear, Bird, Illusion], has: flying}]
---
title: Mystic Remora can't be paid in part
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Mystic Remora, counters: {age: 3}}, 3 Island], choices: [yes]}
steps:
  - at: main1
  - expect: [{card: Mystic Remora, zone: graveyard}, {card: Island, tapped: false, count: 3}]
---
title: Narset does not stop replaced draws
mana: enough
players:
  A: {battlefield: [Underrealm Lich], hand: [Divination]}
  B: {battlefield: ["Narset, Parter of Veils"]}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Narset sees an earlier draw, and Jace can't replace what she forbids
mana: enough
players:
  A: {hand: ["Narset, Parter of Veils"]}
  B: {battlefield: ["Jace, Wielder of Mysteries"], library: [Forest]}
steps:
  - {effect: "Draw a card.", by: B}
  - cast: "Narset, Parter of Veils"
  - {effect: "Draw a card.", by: B}
  - expect: [{player: B, won: false, lost: false}]
---
title: Nazgûl Battle-Mace takes an Aura onto a creature with hexproof
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Nazgûl Battle-Mace, attachedTo: Hill Giant}], choices: [Gladecover Scout]}
  B: {battlefield: [Gladecover Scout, {card: Pacifism, attachedTo: Gladecover Scout}], choices: [Pacifism]}
steps:
  - attack: [Hill Giant]
  - resolve: all
  - expect: [{card: Pacifism, player: A, attachedTo: Gladecover Scout}]
---
title: Necrotic Ooze regenerates itself
mana: enough
players:
  A: {battlefield: [Necrotic Ooze]}
  B: {graveyard: [Cudgel Troll]}
steps:
  - activate: Necrotic Ooze
  - effect: "Destroy all creatures."
  - expect: [{card: Necrotic Ooze, tapped: true}]
---
title: Nim Deathmantle's Zombie is one only while equipped
mana: enough
players:
  A: {battlefield: [Nim Deathmantle, Hill Giant], choices: [yes]}
steps:
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Hill Giant, is: [black, Zombie], isNot: [red, Giant]}]
  - effect: "Destroy all artifacts."
  - expect: [{card: Hill Giant, is: [red, Giant], isNot: Zombie}]
---
title: Nissa's bonus is fixed
mana: enough
players:
  A: {battlefield: ["Nissa, Ascended Animist", 2 Forest, Grizzly Bears], hand: [Forest, Hill Giant]}
steps:
  - {activate: "Nissa, Ascended Animist", ability: "−7"}
  - play: Forest
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 3/3}]
---
title: Not of This World reads present power, and ignores shroud
players:
  A: {hand: [Murder], mana: "{B}{B}{B}"}
  B: {battlefield: [Colossal Dreadmaw], hand: [Not of This World]}
steps:
  - {cast: Murder, targets: [Colossal Dreadmaw]}
  - expect: [{cannot: {cast: Not of This World}}]
  - {effect: "Target creature gets +1/+1 and gains shroud until end of turn.", targets: [Colossal Dreadmaw], respond: true}
  - expect: [{can: {cast: Not of This World}}]
---
title: Two Notion Thieves hand the draw back
mana: enough
players:
  A: {battlefield: [Notion Thief]}
  B: {battlefield: [Notion Thief]}
steps:
  - effect: "Draw a card."
  - expect: [{zone: hand, player: A, count: 1}, {zone: hand, player: B, count: 0}]
---
title: Odric triggers in an opponent's combat, and looks on resolution
mana: enough
players:
  A: {life: 20}
  B: {battlefield: ["Odric, Lunarch Marshal", Grizzly Bears]}
steps:
  - at: begin-combat
  - {effect: "Target creature gains flying until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: "Odric, Lunarch Marshal", has: flying}]
---
title: Each One with the Multiverse gives its own free spell
players:
  A: {battlefield: [2 One with the Multiverse], hand: [3 Hill Giant]}
steps:
  - cast: Hill Giant
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}, {cannot: {cast: Hill Giant}}]
---
title: Platinum Angel survives Phage
mana: enough
players:
  A: {battlefield: [Phage the Untouchable]}
  B: {battlefield: [Platinum Angel]}
steps:
  - attack: [Phage the Untouchable]
  - at: main2
  - expect: [{player: B, lost: false, life: 16}]
---
title: Lifelink works against Platinum Emperion
mana: enough
players:
  A: {battlefield: [Vampire Nighthawk]}
  B: {battlefield: [Platinum Emperion]}
steps:
  - attack: [Vampire Nighthawk]
  - at: main2
  - expect: [{player: A, life: 22}, {player: B, life: 20}]
---
title: Evolve compares again for each trigger
mana: enough
players:
  A: {battlefield: [Pollywog Prodigy]}
steps:
  - effect: "Create two 2/2 black Zombie creature tokens."
  - resolve: all
  - expect: [{triggered: Pollywog Prodigy, count: 2}, {card: Pollywog Prodigy, pt: 2/4}]
---
title: Evolve may be satisfied by the other number
mana: enough
players:
  A: {battlefield: [Pollywog Prodigy], hand: [Wall of Stone]}
steps:
  - cast: Wall of Stone
  - resolve: 1
  - {effect: "Target creature gets +2/-7 until end of turn.", targets: [Wall of Stone], respond: true}
  - resolve: all
  - expect: [{card: Pollywog Prodigy, pt: 2/4}]
---
title: A God hit by Polymorphist's Jest can still stop being a creature
mana: enough
players:
  A: {hand: [Polymorphist's Jest]}
  B: {battlefield: ["Heliod, Sun-Crowned", 2 White Knight]}
steps:
  - {cast: Polymorphist's Jest, targets: [B]}
  - resolve: all
  - expect: [{card: "Heliod, Sun-Crowned", pt: 1/1, is: [Frog, blue, Enchantment]}]
  - {effect: "Exile target creature.", targets: [White Knight]}
  - expect: [{card: "Heliod, Sun-Crowned", is: blue, isNot: [Creature, Frog], lacks: indestructible}]
---
title: A later Null Profusion outranks Praetor's Counsel
mana: enough
players:
  A: {hand: [Praetor's Counsel, Null Profusion, 5 Forest]}
steps:
  - cast: Praetor's Counsel
  - cast: Null Profusion
  - at: turn 2
  - expect: [{zone: hand, player: A, count: 2}]
---
title: A Progenitor Mimic of another has the ability twice
mana: enough
players:
  A: {battlefield: [Runeclaw Bear], hand: [{card: Progenitor Mimic, id: one}, {card: Progenitor Mimic, id: two}], choices: [Runeclaw Bear, one]}
steps:
  - cast: one
  - cast: two
  - at: turn 3
  - expect: [{card: Runeclaw Bear, is: token, count: 3}]
---
title: Persist sees -1/-1 counters that had no time to cancel
mana: enough
players:
  A: {battlefield: [{card: Putrid Goblin, counters: {+1/+1: 3}, damage: 3}]}
steps:
  - {effect: "Put two -1/-1 counters on target creature.", targets: [Putrid Goblin]}
  - resolve: all
  - expect: [{card: Putrid Goblin, zone: graveyard}]
---
title: Two mana from Pyromancer's Goggles make two copies
players:
  A: {battlefield: [Pyromancer's Goggles, Mana Reflection], hand: [Searing Spear]}
steps:
  - {cast: Searing Spear, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 11}]
---
title: Token copies take no counters
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}, tapped: true}], hand: [Quasiduplicate, Three Steps Ahead, Second Harvest]}
steps:
  - {cast: Quasiduplicate, targets: [Hill Giant]}
  - {cast: Three Steps Ahead, modes: [2], targets: [Hill Giant]}
  - effect: "Tap all creatures."
  - cast: Second Harvest
  - resolve: all
  - expect: [{card: Hill Giant, is: token, pt: 3/3, count: 4}, {card: Hill Giant, tapped: false, count: 2}]
---
title: Queen Marchesa checks the monarch twice
mana: enough
start: turn 1 upkeep
monarch: B
players:
  A: {battlefield: [Queen Marchesa]}
  B: {life: 20}
steps:
  - at: upkeep
  - {effect: "You become the monarch.", respond: true}
  - resolve: all
  - expect: [{triggered: Queen Marchesa}, {zone: battlefield, is: token, count: 0}]
---
title: Quest for Renewal untaps Deep-Slumber Titan
mana: enough
players:
  A: {battlefield: [{card: Quest for Renewal, counters: {quest: 4}}, {card: Deep-Slumber Titan, tapped: true}]}
steps:
  - at: turn 2
  - expect: [{card: Deep-Slumber Titan, tapped: false}]
---
title: Quietus Spike halves a team's life
mana: enough
format: two-headed-giant
players:
  A: {battlefield: [Grizzly Bears, {card: Quietus Spike, attachedTo: Grizzly Bears}]}
  B: {hand: []}
  C: {life: 21}
  D: {hand: []}
steps:
  - attack: [{card: Grizzly Bears, defender: C}]
  - at: main2
  - expect: [{player: D, life: 9}]
---
title: Ram Through counts marked damage and ignores prevention
mana: enough
players:
  A: {battlefield: [Colossal Dreadmaw], hand: [Ram Through]}
  B: {battlefield: [{card: "Cho-Manno, Revolutionary", damage: 1}]}
steps:
  - {cast: Ram Through, targets: [Colossal Dreadmaw, "Cho-Manno, Revolutionary"]}
  - resolve: all
  - expect: [{player: B, life: 15}]
---
title: Rampant Frogantua counts every kind of loss
mana: enough
players:
  A: {battlefield: [Rampant Frogantua]}
  B: {counters: {poison: 10}}
  C: {life: 20}
  D: {life: 20}
steps:
  - {effect: "You lose the game.", by: C}
  - expect: [{card: Rampant Frogantua, pt: 23/23}]
---
title: Ravenous Tyrannosaurus ignores indestructible
mana: enough
players:
  A: {battlefield: [Ravenous Tyrannosaurus], choices: [Darksteel Myr]}
  B: {battlefield: [Darksteel Myr]}
steps:
  - attack: [Ravenous Tyrannosaurus]
  - resolve: all
  - expect: [{player: B, life: 15}, {card: Darksteel Myr, damage: 1}]
---
title: Rebuff the Wicked fails once the permanent has left
mana: enough
players:
  A: {hand: [Electrolyze], choices: [{divide: {Hill Giant: 1, B: 1}}]}
  B: {battlefield: [Hill Giant], hand: [Rebuff the Wicked]}
steps:
  - {cast: Electrolyze, targets: [Hill Giant, B]}
  - {cast: Rebuff the Wicked, respond: true}
  - {effect: "Exile all creatures.", respond: true}
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Replicating Ring waits for its trigger
mana: enough
players:
  A: {battlefield: [{card: Replicating Ring, counters: {night: 7}}]}
steps:
  - {effect: "Put a night counter on target artifact.", targets: [Replicating Ring]}
  - expect: [{card: Replicated Ring, count: 0}]
  - at: turn 3
  - expect: [{card: Replicated Ring, count: 8}, {card: Replicating Ring, counters: {night: 0}}]
---
title: Resurgence in an opponent's main phase gives that player a combat
mana: enough
players:
  A: {battlefield: [Serra Angel]}
  B: {battlefield: [Vedalken Orrery], hand: [Response // Resurgence]}
steps:
  - {cast: Resurgence, by: B}
  - attack: [Serra Angel]
  - attack: [Serra Angel]
  - at: end
  - expect: [{turn: 1}, {player: B, life: 12}]
---
title: Retether's Auras arrive together
mana: enough
players:
  A: {battlefield: [Hill Giant, Ajani's Chosen], hand: [Retether], graveyard: [Tattoo Ward, Holy Strength], choices: [Hill Giant, Hill Giant, no, no]}
steps:
  - cast: Retether
  - resolve: all
  - expect: [{card: Holy Strength, zone: graveyard}, {triggered: Ajani's Chosen, count: 2}]
---
title: Return the Favor rescues a spell whose target has left
mana: enough
players:
  A: {hand: [Murder, Return the Favor]}
  B: {battlefield: [Hill Giant, Gray Ogre]}
steps:
  - {cast: Murder, targets: [Hill Giant]}
  - {cast: Return the Favor, modes: [2], targets: [Murder], respond: true}
  - {effect: "Exile target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Gray Ogre, zone: graveyard}]
---
title: Deathtouch makes excess damage for Rith
mana: enough
players:
  A: {battlefield: ["Rith, Liberated Primeval", Vampire Nighthawk], hand: [Prey Upon]}
  B: {battlefield: [Wall of Stone]}
steps:
  - {cast: Prey Upon, targets: [Vampire Nighthawk, Wall of Stone]}
  - at: turn 2
  - expect: [{zone: battlefield, is: token, count: 1}]
---
title: A borrowed Roil Elemental can take itself for good
mana: enough
players:
  A: {hand: [Act of Treason, Forest], choices: [Roil Elemental]}
  B: {battlefield: [Roil Elemental]}
steps:
  - {cast: Act of Treason, targets: [Roil Elemental]}
  - play: Forest
  - at: turn 2
  - expect: [{card: Roil Elemental, player: A}]
---
title: For Rottenmouth Viper all is chosen first, and then goes at once
mana: enough
players:
  A: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 2}}]}
  B: {battlefield: [Grizzly Bears, Zulaport Cutthroat], choices: [Zulaport Cutthroat, Grizzly Bears]}
steps:
  - attack: [Rottenmouth Viper]
  - resolve: all
  - expect: [{triggered: Zulaport Cutthroat, count: 2}, {player: B, life: 18}]
---
title: Each player decides for Ruin Grinder
mana: enough
players:
  A: {battlefield: [Ruin Grinder], hand: [Shock], choices: [no]}
  B: {hand: [Fog], choices: [yes]}
steps:
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}, {zone: hand, player: B, count: 7}]
---
title: Only Ruthless Lawbringer's second trigger is a crime
mana: enough
players:
  A: {battlefield: ["Magda, the Hoardmaster", Grizzly Bears], hand: [Ruthless Lawbringer], choices: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Ruthless Lawbringer
  - resolve: 1
  - expect: [{triggered: "Magda, the Hoardmaster", count: 0}]
  - resolve: all
  - expect: [{card: Treasure}, {card: Hill Giant, zone: graveyard}]
---
title: Scavenging Ooze eats a card once
mana: enough
players:
  A: {battlefield: [Scavenging Ooze], graveyard: [Hill Giant]}
steps:
  - activate: Scavenging Ooze
  - {activate: Scavenging Ooze, respond: true}
  - resolve: all
  - expect: [{player: A, life: 21}, {card: Scavenging Ooze, pt: 3/3}]
---
title: Sculpting Steel has sunburst for its own mana
players:
  A: {battlefield: [Pentad Prism], hand: [{card: Sculpting Steel, id: steel}], mana: "{W}{U}{G}"}
steps:
  - cast: steel
  - resolve: all
  - expect: [{card: steel, counters: {charge: 3}}]
---
title: Selective Obliteration always takes a gold permanent
mana: enough
players:
  A: {hand: [Selective Obliteration], battlefield: [Ornithopter, Wind Drake, Grizzly Bears, Coiling Oracle], choices: [blue]}
  B: {choices: [green]}
steps:
  - cast: Selective Obliteration
  - resolve: all
  - expect: [{card: Ornithopter}, {card: Wind Drake}, {zone: exile, count: 2}]
---
title: Triggers wait for the end of Selvala's Stampede
mana: enough
players:
  A: {hand: [Selvala's Stampede, Hill Giant], library: [Flametongue Kavu, 3 Wastes], choices: [wild, Hill Giant, Hill Giant]}
  B: {choices: [free]}
steps:
  - cast: Selvala's Stampede
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Flametongue Kavu}]
---
title: Sidisi makes one Zombie for three creatures
mana: enough
players:
  A: {hand: ["Sidisi, Brood Tyrant"], library: [4 Hill Giant]}
steps:
  - cast: "Sidisi, Brood Tyrant"
  - resolve: all
  - expect: [{card: Zombie, count: 1}]
---
title: Silent Hallcreeper keeps its own counters and takes none
mana: enough
players:
  A: {battlefield: [{card: Silent Hallcreeper, id: creeper, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 3}}], choices: [mode 3]}
steps:
  - attack: [creeper]
  - at: main2
  - expect: [{card: creeper, pt: 4/4, tapped: true}]
---
title: Siren Stormtamer can't counter a spell that targeted only itself
mana: enough
players:
  A: {hand: [Repulse]}
  B: {battlefield: [Siren Stormtamer]}
steps:
  - {cast: Repulse, targets: [Siren Stormtamer]}
  - {activate: Siren Stormtamer, respond: true}
  - resolve: 1
  - expect: [{card: Repulse, zone: stack}]
---
title: Skirk Prospector goes last to pay
players:
  A: {battlefield: [Skirk Prospector, 2 Raging Goblin], hand: [Gray Ogre]}
steps:
  - cast: Gray Ogre
  - resolve: all
  - expect: [{card: Gray Ogre}, {zone: battlefield, count: 1}]
---
title: A countered spell still deals Sorcerer Class's damage, with lifelink
mana: enough
players:
  A: {battlefield: [Sorcerer Class, Soulfire Grand Master], hand: [Fog]}
  B: {hand: [Counterspell]}
steps:
  - {activate: Sorcerer Class, ability: "{U}{R}"}
  - {activate: Sorcerer Class, ability: "{3}{U}{R}"}
  - cast: Fog
  - {cast: Counterspell, targets: [Fog], respond: true}
  - resolve: all
  - expect: [{player: B, life: 19}, {player: A, life: 21}]
---
title: Sorin's controller picks what the other player finds
mana: enough
players:
  A: {battlefield: [{card: Sorin Markov, counters: {loyalty: 8}}], choices: [Fog]}
  B: {hand: [Diabolic Tutor], library: [Wastes, Shock, Fog], choices: [Shock]}
steps:
  - {activate: Sorin Markov, ability: "−7", targets: [B]}
  - {at: turn 2, cast: Diabolic Tutor}
  - resolve: all
  - expect: [{card: Fog, zone: hand}]
---
title: Sorin's 10 can be a gain of life
mana: enough
players:
  A: {battlefield: [Sorin Markov]}
  B: {life: 4, battlefield: [Sanguine Bond]}
steps:
  - {activate: Sorin Markov, ability: "−3", targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 14}]
---
title: Sphinx of the Second Sun gives a whole beginning phase
mana: enough
players:
  A: {battlefield: [Sphinx of the Second Sun, Phyrexian Arena, {card: Forest, tapped: true}, Breezekeeper]}
steps:
  - at: end
  - expect: [{card: Forest, tapped: false}, {zone: hand, player: A, count: 2}, {card: Breezekeeper, count: 0}]
---
title: A doubled Elite Arcanist sums X and copies both cards
players:
  A: {battlefield: [Starfield Vocalist, Fervor, 9 Island], hand: [Elite Arcanist, Shock, Searing Spear], choices: [Shock, Searing Spear, B, B]}
steps:
  - cast: Elite Arcanist
  - activate: Elite Arcanist
  - resolve: all
  - expect: [{card: Island, tapped: true, count: 7}, {player: B, life: 15}]
---
title: Stridehangar Automaton first, then Anointed Procession
mana: enough
players:
  A: {battlefield: [Anointed Procession, Stridehangar Automaton], choices: [Stridehangar Automaton]}
steps:
  - effect: "Create a Treasure token."
  - expect: [{card: Treasure, count: 2}, {card: Thopter, count: 2}]
---
title: Strionic Resonator gives Elite Arcanist two cards
players:
  A: {battlefield: [Strionic Resonator, Fervor, 10 Island], hand: [Elite Arcanist, Shock, Searing Spear], choices: [Shock, Searing Spear, B, B]}
steps:
  - cast: Elite Arcanist
  - resolve: 1
  - {activate: Strionic Resonator, respond: true}
  - activate: Elite Arcanist
  - resolve: all
  - expect: [{card: Island, tapped: true, count: 9}, {player: B, life: 15}]
---
title: Teferi's emblem and The Chain Veil give two activations in an opponent's turn
mana: enough
players:
  A: {life: 20}
  B: {battlefield: [The Chain Veil, Jace Beleren], emblems: ["Teferi, Temporal Archmage"]}
steps:
  - activate: The Chain Veil
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2", respond: true}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 7}}, {cannot: {activate: Jace Beleren}}]
---
title: Teysa's second trigger has its own target
mana: enough
players:
  A: {battlefield: [Teysa Karlov, Perilous Myr], choices: [B, Gray Ogre]}
  B: {battlefield: [Gray Ogre]}
steps:
  - effect: "Destroy all artifacts."
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Gray Ogre, zone: graveyard}]
---
title: Tezzeret's 5/5 lies under bonuses and a switch
mana: enough
players:
  A: {battlefield: [{card: Tezzeret the Seeker, counters: {loyalty: 6}}, Bronze Sable]}
steps:
  - {effect: "Switch target creature's power and toughness until end of turn.", targets: [Bronze Sable]}
  - {effect: "Target creature gets +2/+1 until end of turn.", targets: [Bronze Sable]}
  - {activate: Tezzeret the Seeker, ability: "−5"}
  - resolve: all
  - expect: [{card: Bronze Sable, pt: 6/7}]
---
title: Tezzeret's X is at most his loyalty
mana: enough
players:
  A: {battlefield: [Tezzeret the Seeker]}
steps:
  - expect: [{can: {activate: Tezzeret the Seeker, ability: "−X", x: 4}}, {cannot: {activate: Tezzeret the Seeker, ability: "−X", x: 5}}]
---
title: A mana ability uses up Tezzeret's discount
players:
  A: {battlefield: ["Tezzeret, Betrayer of Flesh", Sol Ring, Jayemdae Tome]}
steps:
  - activate: Sol Ring
  - expect: [{cannot: {activate: Jayemdae Tome}}]
---
title: Crewing does not restore a Vehicle that Tezzeret made 0/0
mana: enough
players:
  A: {battlefield: [Sky Skiff, Hill Giant], emblems: ["Tezzeret, Cruel Captain"]}
steps:
  - at: begin-combat
  - activate: Sky Skiff
  - resolve: all
  - expect: [{card: Sky Skiff, pt: 3/3}]
---
title: Station does not restore a Spacecraft that Tezzeret made 0/0
mana: enough
players:
  A: {battlefield: [Wurmwall Sweeper], emblems: ["Tezzeret, Cruel Captain"]}
steps:
  - at: begin-combat
  - {effect: "Put five charge counters on target artifact.", targets: [Wurmwall Sweeper]}
  - expect: [{card: Wurmwall Sweeper, pt: 3/3, has: flying}]
---
title: The Jolly Balloon Man's token takes no counters
mana: enough
players:
  A: {battlefield: [The Jolly Balloon Man, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
steps:
  - activate: The Jolly Balloon Man
  - resolve: all
  - expect: [{card: Grizzly Bears, is: [token, red, green, Balloon, Bear], pt: 1/1, has: [flying, haste]}]
---
title: The Ozolith does not take counters from modular
mana: enough
players:
  A: {battlefield: [The Ozolith, Arcbound Worker, Ornithopter]}
steps:
  - {effect: "Destroy target creature.", targets: [Arcbound Worker]}
  - resolve: all
  - expect: [{card: The Ozolith, counters: {+1/+1: 1}}, {card: Ornithopter, pt: 1/3}]
---
title: The Raven Man triggers once, for his own controller too
mana: enough
players:
  A: {life: 20}
  B: {battlefield: [The Raven Man], hand: [2 Fog]}
steps:
  - {effect: "Discard your hand.", by: B}
  - at: turn 2
  - expect: [{card: Bird, count: 1}]
---
title: Mana outside a commander's identity turns a manifest up
format: commander
start: turn 1 upkeep
players:
  A: {library: [{card: Llanowar Elves, id: elf}, 5 Wastes]}
  B: {battlefield: [Thieving Amalgam, Mana Confluence], command: [{card: "Sheoldred, the Apocalypse", commander: true}]}
steps:
  - {at: main1, activate: elf, ability: turn face up}
  - expect: [{card: Llanowar Elves, player: B}]
---
title: Thrumming Stone adds a second ripple
mana: enough
players:
  A: {battlefield: [Thrumming Stone], hand: [Surging Flame], library: [4 Wastes, Surging Flame, 20 Wastes], choices: [B]}
steps:
  - {cast: Surging Flame, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {triggered: Surging Flame, count: 4}]
---
title: Toralf's Hammer is the source of the damage, not of the ability
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Toralf's Hammer, attachedTo: Grizzly Bears}]}
  B: {battlefield: [Kor Firewalker, Mirran Crusader]}
steps:
  - expect: [{cannot: {activate: Grizzly Bears, targets: [Mirran Crusader]}}]
  - {activate: Grizzly Bears, targets: [Kor Firewalker]}
  - resolve: all
  - expect: [{card: Kor Firewalker, damage: 0}, {card: "Toralf, God of Fury", zone: hand}]
---
title: Training Grounds undoes Suppression Field
players:
  A: {battlefield: [Training Grounds, Suppression Field, Shivan Dragon, Mountain]}
steps:
  - activate: Shivan Dragon
  - resolve: all
  - expect: [{card: Shivan Dragon, pt: 6/5}]
---
title: Training Grounds reduces an X that must be red
players:
  A: {battlefield: [Training Grounds, Crimson Hellkite, 3 Mountain]}
steps:
  - {activate: Crimson Hellkite, x: 5, targets: [Crimson Hellkite]}
  - resolve: all
  - expect: [{card: Crimson Hellkite, damage: 5}]
---
title: Tree of Perdition's Equipment counts on both sides
mana: enough
players:
  A: {battlefield: [Tree of Perdition, {card: Cultist's Staff, attachedTo: Tree of Perdition}]}
  B: {life: 7}
steps:
  - activate: Tree of Perdition
  - resolve: all
  - expect: [{card: Tree of Perdition, pt: 2/9}, {player: B, life: 15}]
---
title: A damaged Triskelion dies after one shot
mana: enough
players:
  A: {battlefield: [{card: Triskelion, counters: {+1/+1: 2}, damage: 2}]}
steps:
  - {activate: Triskelion, targets: [B]}
  - expect: [{card: Triskelion, zone: graveyard}]
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Tromokratis can be the target of a combat death's trigger
mana: enough
players:
  A: {battlefield: [Tromokratis]}
  B: {battlefield: [Perilous Myr], choices: [Tromokratis]}
steps:
  - attack: [Tromokratis]
  - block: [{card: Perilous Myr, attacker: Tromokratis}]
  - at: main2
  - expect: [{card: Tromokratis, damage: 3, has: hexproof}]
---
title: Ulalek's copy of an Aura may have a new target
mana: enough
players:
  A: {battlefield: ["Ulalek, Fused Atrocity", Hill Giant], hand: [Eldrazi Conscription], choices: [yes, yes, Hill Giant]}
steps:
  - {cast: Eldrazi Conscription, targets: ["Ulalek, Fused Atrocity"]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 13/13}, {card: "Ulalek, Fused Atrocity", pt: 12/15}]
---
title: Underrealm Lich replaces draws one at a time
mana: enough
players:
  A: {battlefield: [Underrealm Lich], library: [Shock, Fog, Opt, 3 Forest, Wastes], choices: [Shock, Fog]}
steps:
  - effect: "Draw two cards."
  - expect: [{card: Fog, zone: graveyard}, {card: Forest, zone: hand}]
---
title: Urza's Soldier takes no counters
mana: enough
players:
  A: {battlefield: ["Urza, Prince of Kroog", {card: Sol Ring, counters: {+1/+1: 2}}]}
steps:
  - activate: "Urza, Prince of Kroog"
  - resolve: all
  - expect: [{card: Sol Ring, is: [token, Soldier], pt: 3/3}]
---
title: Tibalt's emblem outlasts him
mana: enough
players:
  A: {hand: ["Valki, God of Lies"]}
  B: {library: [Shock, Wastes]}
steps:
  - cast: "Tibalt, Cosmic Impostor"
  - {activate: "Tibalt, Cosmic Impostor", ability: "+2"}
  - effect: "Destroy all planeswalkers."
  - expect: [{can: {cast: Shock, by: A}}]
---
title: Vastwood Hydra hands on the counters from before the -1/-1 counters
mana: enough
players:
  A: {battlefield: [{card: Vastwood Hydra, counters: {+1/+1: 2}}, Grizzly Bears], choices: [Grizzly Bears]}
steps:
  - {effect: "Put three -1/-1 counters on target creature.", targets: [Vastwood Hydra]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
title: Vona's Hunger's sacrifices are simultaneous
mana: enough
players:
  A: {hand: [Vona's Hunger]}
  B: {battlefield: [Blood Artist]}
  C: {battlefield: [Hill Giant]}
steps:
  - cast: Vona's Hunger
  - resolve: all
  - expect: [{triggered: Blood Artist, count: 2}]
---
title: Walking Atlas leaves the land play
mana: enough
players:
  A: {battlefield: [Walking Atlas], hand: [2 Forest]}
steps:
  - activate: Walking Atlas
  - play: Forest
  - expect: [{card: Forest, count: 2}]
---
title: Explore the Vastlands gives life to those who reveal nothing
mana: enough
players:
  A: {hand: [Wandering Archaic], library: [Forest, Shock, 4 Hill Giant], choices: [Forest, Shock]}
  B: {library: [5 Hill Giant]}
steps:
  - cast: Explore the Vastlands
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {player: A, life: 23}, {player: B, life: 23}]
---
title: Warstorm Surge's damage has a departed creature's lifelink
mana: enough
players:
  A: {battlefield: [Warstorm Surge], hand: [Vampire Nighthawk], choices: [Kor Firewalker, Wall of Stone]}
  B: {battlefield: [Kor Firewalker, Wall of Stone]}
steps:
  - cast: Vampire Nighthawk
  - resolve: 1
  - {effect: "Exile target creature.", targets: [Vampire Nighthawk], respond: true}
  - resolve: all
  - expect: [{card: Wall of Stone, zone: graveyard}, {player: A, life: 22}]
---
title: Improvise pays for Whir of Invention's X
players:
  A: {battlefield: [4 Island, 2 Ornithopter], hand: [Whir of Invention]}
steps:
  - expect: [{can: {cast: Whir of Invention, x: 3}}, {cannot: {cast: Whir of Invention, x: 4}}]
---
title: Winota looks at six cards for each attacker
mana: enough
players:
  A: {battlefield: ["Winota, Joiner of Forces", 2 Grizzly Bears], library: [2 Elite Vanguard, 10 Wastes]}
steps:
  - attack: [Grizzly Bears, Grizzly Bears]
  - resolve: all
  - expect: [{card: Elite Vanguard, count: 1}, {triggered: "Winota, Joiner of Forces", count: 2}]
---
title: Wulfgar does not double a trigger for becoming tapped
mana: enough
players:
  A: {battlefield: [Wulfgar of Icewind Dale, "Emmara, Soul of the Accord"]}
steps:
  - attack: [Wulfgar of Icewind Dale, "Emmara, Soul of the Accord"]
  - resolve: all
  - expect: [{card: Soldier, count: 1}, {card: Wulfgar of Icewind Dale, pt: 6/6}]
---
title: Yorion leaves Auras, Equipment and counters behind
mana: enough
players:
  A: {hand: ["Yorion, Sky Nomad"], battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, {card: Holy Strength, attachedTo: Hill Giant}, {card: Bonesplitter, attachedTo: Hill Giant}], choices: [Hill Giant]}
steps:
  - cast: "Yorion, Sky Nomad"
  - at: turn 2
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Holy Strength, zone: graveyard}]
---
title: Zirda leaves one mana of a cycling cost
players:
  A: {battlefield: ["Zirda, the Dawnwaker"], hand: [Remote Isle, Forest]}
steps:
  - expect: [{cannot: {activate: Remote Isle, ability: cycling}}]
  - play: Forest
  - expect: [{can: {activate: Remote Isle, ability: cycling}}]
