# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: A crewed Mairsil keeps his size
mana: enough
players:
  A: {battlefield: ["Mairsil, the Pretender", Hill Giant], exile: [{card: Sky Skiff, counters: {cage: 1}}]}
steps:
  - {activate: "Mairsil, the Pretender", ability: crew}
  - resolve: all
  - expect: [{card: "Mairsil, the Pretender", is: Artifact, pt: 4/4}]
---
title: The caster picks the pile for Make an Example
mana: enough
players:
  A: {hand: [Make an Example], choices: [pile 2]}
  B: {battlefield: [Hill Giant, Grizzly Bears], choices: [Grizzly Bears, done, pile 1]}
steps:
  - cast: Make an Example
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]
---
title: Maralen sees the Elves that enter with her
mana: enough
players:
  A: {graveyard: ["Maralen, Fae Ascendant", 2 Llanowar Elves]}
steps:
  - effect: "Return all creature cards from your graveyard to the battlefield."
  - resolve: all
  - expect: [{zone: exile, count: 6}]
---
title: Martyrdom redirects nothing to a noncreature
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Martyrdom, Shock]}
steps:
  - {cast: Martyrdom, targets: [Hill Giant]}
  - {activate: Hill Giant, targets: [A]}
  - {effect: "Target creature becomes an enchantment until end of turn.", targets: [Hill Giant]}
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: Memory Jar's cards are face down until they return
mana: enough
players:
  A: {battlefield: [Memory Jar], hand: [Shock]}
steps:
  - activate: Memory Jar
  - resolve: all
  - expect: [{zone: exile, is: face-down, count: 1}]
  - at: end
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {zone: hand, count: 1}]
---
title: A creature that copies itself through Metamorphic Alteration loses its link
mana: enough
players:
  A: {hand: [Fiend Hunter, Metamorphic Alteration], choices: [Hill Giant, Fiend Hunter]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Fiend Hunter
  - {cast: Metamorphic Alteration, targets: [Fiend Hunter]}
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Mindblade Render triggers once for several players
mana: enough
players:
  A: {battlefield: [2 Elvish Warrior, Mindblade Render]}
  B: {life: 20}
  C: {life: 20}
steps:
  - attack: [{card: Elvish Warrior, defender: B}, {card: Mindblade Render, defender: C}]
  - at: main2
  - expect: [{player: A, life: 19}]
---
title: Minion of Leshrac stays untapped if its damage is prevented
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Minion of Leshrac, Solitary Confinement], hand: [Forest], choices: [yes]}
steps:
  - at: main1
  - expect: [{card: Minion of Leshrac, tapped: false}, {player: A, life: 20}]
---
title: Mitotic Manipulation puts in one card only
mana: enough
players:
  A: {hand: [Mitotic Manipulation], battlefield: [Wastes], choices: [Wastes, Wastes]}
steps:
  - cast: Mitotic Manipulation
  - resolve: all
  - expect: [{card: Wastes, count: 2}]
---
title: Each matching voter scries for Model of Unity
mana: enough
players:
  A: {battlefield: [Model of Unity], hand: [Tyrant's Choice], library: [Forest, 3 Island], choices: [death, yes, Forest]}
  B: {library: [Forest, 3 Island], choices: [death, yes, Forest]}
  C: {library: [Forest, 3 Island], choices: [torture, Forest]}
steps:
  - cast: Tyrant's Choice
  - effect: "Each player draws a card."
  - expect: [{card: Island, zone: hand, count: 2}, {card: Forest, zone: hand, player: C}]
---
title: Monument to Perfection has toxic 9 once
mana: enough
players:
  A: {battlefield: [Monument to Perfection, Plains, Island, Swamp, Mountain, Forest, Wastes, Cloudpost, Glimmerpost, Snow-Covered Forest]}
steps:
  - {activate: Monument to Perfection, ability: "{3}: This"}
  - {activate: Monument to Perfection, ability: "{3}: This", respond: true}
  - attack: [Monument to Perfection]
  - at: main2
  - expect: [{player: B, counters: {poison: 9}}]
---
title: Moonring Mirror returns what both abilities exiled earlier
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Moonring Mirror], hand: [Shock], library: [Forest, Island, 9 Wastes]}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {zone: hand, player: A, count: 1}]
  - at: turn 5 upkeep
  - resolve: all
  - expect: [{card: Island, zone: hand}, {zone: hand, player: A, count: 1}, {zone: exile, count: 2}]
---
title: A tax does not change Multiple Choice's X
mana: enough
players:
  A: {hand: [Multiple Choice]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
steps:
  - {cast: Multiple Choice, x: 3}
  - resolve: all
  - expect: [{card: Elemental, pt: 4/4}, {zone: hand, count: 0}]
---
title: X is 0 for Muse Vortex's spell
mana: enough
players:
  A: {hand: [Muse Vortex], library: [Mind Spring, Fog, 5 Wastes], choices: [Mind Spring, X=2]}
steps:
  - {cast: Muse Vortex, x: 2}
  - resolve: all
  - expect: [{card: Mind Spring, zone: graveyard}, {card: Fog, zone: hand}, {zone: hand, player: A, count: 1}]
---
title: Myth Unbound helps a commander in the hand
format: commander
players:
  A: {battlefield: [Myth Unbound, 2 Mountain], hand: [{card: "Krenko, Mob Boss", commander: true, timesCast: 2}]}
steps:
  - cast: "Krenko, Mob Boss"
  - resolve: all
  - expect: [{card: "Krenko, Mob Boss"}]
---
title: Nahiri's Equipment is free with X of 0, or paid for
mana: enough
cards: [{name: Test Blade, mana_cost: "{X}{1}", type_line: Artifact — Equipment, oracle_text: "This Equipment enters with X charge counters on it.\nEquip {1}"}]
players:
  A: {battlefield: ["Nahiri, Forged in Fury", {card: Bonesplitter, attachedTo: "Nahiri, Forged in Fury"}], library: [Test Blade, Wastes]}
steps:
  - attack: ["Nahiri, Forged in Fury"]
  - at: main2
  - expect: [{can: {cast: Test Blade, using: free, x: 0}}, {cannot: {cast: Test Blade, using: free, x: 2}}]
  - {cast: Test Blade, using: normal, x: 2}
  - resolve: all
  - expect: [{card: Test Blade, counters: {charge: 2}}]
---
title: X can be chosen for Nashi's copy
mana: enough
players:
  A: {battlefield: ["Nashi, Moon's Legacy"], graveyard: ["Verazol, the Split Current"], choices: ["Verazol, the Split Current", X=2]}
steps:
  - attack: ["Nashi, Moon's Legacy"]
  - resolve: all
  - expect: [{card: "Verazol, the Split Current", is: token, pt: 4/4}]
---
title: Two Nether Spirits stop each other
mana: enough
start: turn 1 upkeep
players:
  A: {graveyard: [2 Nether Spirit]}
steps:
  - at: main1
  - expect: [{triggered: Nether Spirit, count: 0}]
---
title: Niko's Shards copy the creature as it last was on the battlefield
mana: enough
players:
  A: {hand: ["Niko, Light of Hope"], battlefield: [Fervor, {card: Clone, id: clone, chose: [Hill Giant], counters: {+1/+1: 1}}]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: "Niko, Light of Hope"
  - {activate: "Niko, Light of Hope", targets: [clone]}
  - resolve: all
  - expect: [{card: Hill Giant, is: token, pt: 3/3, count: 2}]
---
title: Obzedat keeps haste
mana: enough
players:
  A: {battlefield: ["Obzedat, Ghost Council"], choices: [yes, no]}
steps:
  - at: turn 4
  - {effect: "Gain control of target creature.", targets: ["Obzedat, Ghost Council"]}
  - expect: [{can: {attack: ["Obzedat, Ghost Council"]}}]
---
title: Old Man of the Sea gets nothing if he untaps in between
mana: enough
players:
  A: {battlefield: [Old Man of the Sea]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: Old Man of the Sea, targets: [Grizzly Bears]}
  - {effect: "Untap target creature.", targets: [Old Man of the Sea], respond: true}
  - {effect: "Tap target creature.", targets: [Old Man of the Sea], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B}]
---
title: Old Man of the Sea gets nothing if the target was too strong in between
mana: enough
players:
  A: {battlefield: [Old Man of the Sea]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: Old Man of the Sea, targets: [Grizzly Bears]}
  - {effect: "Target creature gets +1/+0 until end of turn.", targets: [Grizzly Bears], respond: true}
  - {effect: "Target creature gets -1/-0 until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B}]
---
title: Omenpath Journey may find a single land
mana: enough
players:
  A: {hand: [Omenpath Journey], library: [Forest, Island, Swamp], choices: [Island, done]}
steps:
  - cast: Omenpath Journey
  - at: end
  - resolve: all
  - expect: [{card: Island, tapped: true}, {zone: exile, count: 0}]
---
title: Opposition Agent takes what is found in the graveyard too
mana: enough
players:
  A: {hand: [Finale of Devastation], graveyard: [Grizzly Bears], library: [Llanowar Elves, Wastes], choices: [library]}
  B: {battlefield: [Opposition Agent], choices: [Grizzly Bears]}
steps:
  - {cast: Finale of Devastation, x: 2}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
title: Orzhov Advokist binds only those who accept, and does not target
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Orzhov Advokist], choices: [no]}
  B: {battlefield: [Deadly Insect], choices: [yes]}
  C: {battlefield: [Hill Giant], choices: [no]}
steps:
  - at: turn 2
  - expect: [{card: Deadly Insect, pt: 8/3}, {cannot: {attack: [{card: Deadly Insect, defender: A}]}}]
  - at: turn 3
  - expect: [{can: {attack: [{card: Hill Giant, defender: A}]}}]
---
title: Overwhelming Splendor stops equip, but no trigger of a noncreature
mana: enough
players:
  A: {battlefield: [Bonesplitter, Grizzly Bears, Ajani's Welcome], hand: [Hill Giant]}
  B: {battlefield: [{card: Overwhelming Splendor, attachedTo: A}]}
steps:
  - expect: [{cannot: {activate: Bonesplitter}}]
  - cast: Hill Giant
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: A bid for Pain's Reward can exceed one's life
mana: enough
players:
  A: {hand: [Pain's Reward], battlefield: [Platinum Angel], choices: [X=25]}
steps:
  - cast: Pain's Reward
  - resolve: all
  - expect: [{player: A, life: -5}, {zone: hand, player: A, count: 4}]
---
title: After damage Metzali picks among the survivors
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: ["Metzali, Tower of Triumph", Serra Angel]}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - block: [{card: Serra Angel, attacker: Grizzly Bears}]
  - {at: end, activate: "Metzali, Tower of Triumph", ability: "{2}{W}"}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Pelt Collector compares negative power
mana: enough
players:
  A: {battlefield: [Pelt Collector], hand: [Ornithopter]}
steps:
  - {effect: "Target creature gets -2/-0 until end of turn.", targets: [Pelt Collector]}
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Pelt Collector, counters: {+1/+1: 1}}]
---
title: Pelt Collector uses a dead creature's last power
mana: enough
players:
  A: {battlefield: [Pelt Collector, {card: Ornithopter, counters: {+1/+1: 2}}]}
steps:
  - effect: "Destroy all artifacts."
  - resolve: all
  - expect: [{card: Pelt Collector, pt: 2/2}]
---
title: Phyrexian Grimoire exiles a lone card
mana: enough
players:
  A: {battlefield: [Phyrexian Grimoire], graveyard: [Shock]}
steps:
  - activate: Phyrexian Grimoire
  - resolve: all
  - expect: [{card: Shock, zone: exile}]
---
title: Portcullis counts again on resolution
mana: enough
players:
  A: {battlefield: [Portcullis, Grizzly Bears, Gray Ogre], hand: [Hill Giant]}
steps:
  - cast: Hill Giant
  - resolve: 1
  - {effect: "Destroy target creature.", targets: [Gray Ogre], respond: true}
  - resolve: all
  - expect: [{triggered: Portcullis}, {card: Hill Giant}]
---
title: Psychic Battle adds a split card's halves
mana: enough
players:
  A: {battlefield: [Psychic Battle], hand: [Shock], library: [Gray Ogre]}
  B: {library: [Fire // Ice], choices: [yes, A]}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: Psychotic Episode can pick a top card that was revealed already
mana: enough
players:
  A: {hand: [Psychotic Episode], choices: [Shock]}
  B: {battlefield: [Future Sight], library: [Shock, Island], hand: [Fog]}
steps:
  - {cast: Psychotic Episode, targets: [B]}
  - {effect: "Draw a card.", by: B}
  - expect: [{card: Island, zone: hand}, {card: Fog, zone: hand}]
---
title: One's own discard does not bring Pure Intentions back
mana: enough
players:
  A: {hand: [Pure Intentions, Mind Rot]}
steps:
  - {cast: Mind Rot, targets: [A]}
  - at: turn 2
  - expect: [{card: Pure Intentions, zone: graveyard}]
---
title: Pyre of Heroes is paid for before anyone can respond
mana: enough
players:
  A: {battlefield: [Pyre of Heroes, Llanowar Elves], library: [Grizzly Bears, Elvish Warrior]}
steps:
  - activate: Pyre of Heroes
  - expect: [{card: Llanowar Elves, zone: graveyard}]
  - resolve: all
  - expect: [{card: Elvish Warrior}]
---
title: Reincarnation lasts one turn
mana: enough
players:
  A: {hand: [Reincarnation], battlefield: [Hill Giant]}
steps:
  - {cast: Reincarnation, targets: [Hill Giant]}
  - at: turn 2
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Damaged Relentless Rats die with their fellow
mana: enough
players:
  A: {battlefield: [{card: Relentless Rats, damage: 2}, {card: Relentless Rats, id: other}]}
steps:
  - {effect: "Exile target creature.", targets: [other]}
  - expect: [{card: Relentless Rats, zone: graveyard}]
---
title: Remorseless Punishment asks twice in one resolution
mana: enough
players:
  A: {hand: [Remorseless Punishment]}
  B: {hand: [3 Fog], choices: [yes]}
steps:
  - {cast: Remorseless Punishment, targets: [B]}
  - resolve: 1
  - expect: [{player: B, life: 15}, {card: Fog, zone: hand, count: 1}]
---
title: Reptilian Recruiter checks on resolution
mana: enough
players:
  A: {hand: [Reptilian Recruiter], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Reptilian Recruiter
  - resolve: 1
  - {effect: "Target creature gets -1/-0 until end of turn.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, has: haste}]
---
title: Resolute Archangel restores a team to 30
mana: enough
format: two-headed-giant
players:
  A: {hand: [Resolute Archangel], life: 7}
  B: {hand: []}
  C: {hand: []}
  D: {hand: []}
steps:
  - cast: Resolute Archangel
  - resolve: all
  - expect: [{player: B, life: 30}]
---
title: Reyhan passes on the counters that he had before the -1/-1 counters
mana: enough
players:
  A: {battlefield: ["Reyhan, Last of the Abzan", Grizzly Bears]}
steps:
  - {effect: "Put six -1/-1 counters on target creature.", targets: ["Reyhan, Last of the Abzan"]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: What Rite of Ruin took as one type is gone for the next
mana: enough
players:
  A: {hand: [Rite of Ruin]}
  B: {battlefield: [Ornithopter, 3 Hill Giant]}
steps:
  - cast: Rite of Ruin
  - resolve: all
  - expect: [{zone: battlefield, player: B, count: 1}]
---
title: Lands can be tapped before Sands of Time toggles them
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Forest]}
  B: {battlefield: [Sands of Time]}
steps:
  - at: upkeep
  - {activate: Forest, respond: true}
  - resolve: all
  - expect: [{card: Forest, tapped: false}, {player: A, mana: "{G}"}]
  - at: main1
  - expect: [{player: A, mana: ""}]
---
title: Sea Gate Stormcaller copies though it left first
mana: enough
players:
  A: {hand: [Sea Gate Stormcaller, Shock], choices: [yes]}
steps:
  - cast: Sea Gate Stormcaller
  - resolve: 1
  - {effect: "Exile all creatures.", respond: true}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 14}]
---
title: Seal of the Guildpact leaves mana value
players:
  A: {battlefield: [{card: Seal of the Guildpact, chose: [red, green]}, Mountain], hand: [Gray Ogre, Goblin Piker]}
  B: {battlefield: [{card: Chalice of the Void, counters: {charge: 2}}]}
steps:
  - cast: Goblin Piker
  - resolve: all
  - expect: [{card: Goblin Piker, zone: graveyard}]
---
title: Each colour for Selective Obliteration saves only its chooser's permanents
mana: enough
players:
  A: {hand: [Selective Obliteration], battlefield: [Grizzly Bears, Gray Ogre], choices: [green]}
  B: {battlefield: [Llanowar Elves, Hill Giant, Bloodbraid Elf], choices: [red]}
steps:
  - cast: Selective Obliteration
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Hill Giant}, {zone: exile, count: 3}]
---
title: Sengir does not save a player who loses at the same time
mana: enough
players:
  A: {battlefield: ["Sengir, the Dark Baron"], life: 3}
  B: {life: 3}
  C: {life: 20}
steps:
  - effect: "Each player loses 3 life."
  - expect: [{player: C, won: true}]
---
title: Serpentine Spike exiles what dies later
mana: enough
players:
  A: {hand: [Serpentine Spike]}
  B: {battlefield: [Wall of Stone, Hill Giant, Gray Ogre]}
steps:
  - {cast: Serpentine Spike, targets: [Wall of Stone, Hill Giant, Gray Ogre]}
  - {effect: "Sacrifice a creature.", by: B}
  - expect: [{zone: exile, count: 3}]
---
title: Shah of Naar Isle's echo of nothing can be paid or not
mana: enough
players:
  A: {hand: [2 Shah of Naar Isle], choices: [yes, no]}
  B: {choices: [X=3]}
steps:
  - cast: Shah of Naar Isle
  - cast: Shah of Naar Isle
  - at: turn 3
  - expect: [{card: Shah of Naar Isle, count: 1}, {zone: hand, player: B, count: 4}]
---
title: Signal the Clans gives nothing for a repeated name
mana: enough
players:
  A: {hand: [Signal the Clans], library: [2 Hill Giant, Grizzly Bears]}
steps:
  - cast: Signal the Clans
  - resolve: all
  - expect: [{zone: library, player: A, count: 3}]
---
title: Silumgar Scavenger gains haste only by exploiting
mana: enough
players:
  A: {hand: [{card: Silumgar Scavenger, id: one}, {card: Silumgar Scavenger, id: two}], battlefield: [Grizzly Bears], choices: [no, Grizzly Bears]}
steps:
  - cast: one
  - cast: two
  - resolve: all
  - expect: [{card: one, pt: 3/4, lacks: haste}, {card: two, pt: 3/4, has: haste}]
---
title: Simic Guildmage can target a creature without a counter
mana: enough
players:
  A: {battlefield: [Simic Guildmage, Hill Giant]}
steps:
  - {activate: Simic Guildmage, ability: "{1}{G}", targets: [Simic Guildmage, Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}]
---
title: A copy of Skinshifter is a 1/1
mana: enough
players:
  A: {battlefield: [Skinshifter], hand: [{card: Clone, id: clone}], choices: [Skinshifter]}
steps:
  - {activate: Skinshifter, modes: [1]}
  - cast: clone
  - resolve: all
  - expect: [{card: clone, pt: 1/1, is: Human}]
---
title: Skullcage counts on resolution
mana: enough
start: turn 1 upkeep
players:
  A: {hand: [3 Fog]}
  B: {battlefield: [Skullcage]}
steps:
  - at: upkeep
  - {cast: Fog, respond: true}
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: One Eldrazi satisfies Slayer's Cleaver
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Slayer's Cleaver, attachedTo: Grizzly Bears}]}
  B: {battlefield: [Eldrazi Devastator, Kozilek's Channeler, Hill Giant]}
steps:
  - attack: [Grizzly Bears]
  - expect: [{can: {block: [{card: Eldrazi Devastator, attacker: Grizzly Bears}, {card: Hill Giant, attacker: Grizzly Bears}]}}, {cannot: {block: []}}]
---
title: Sorcerous Spyglass can name any card
mana: enough
players:
  A: {hand: [Sorcerous Spyglass]}
  B: {hand: [Shock]}
steps:
  - cast: Sorcerous Spyglass
  - expect: [{can: {answer: Grizzly Bears, by: A}}]
  - resolve: all
---
title: Two Sphinxes of Foresight scry 3 twice
mana: enough
openingHands: true
players:
  A: {hand: [2 Sphinx of Foresight], library: [3 Forest, Island, 5 Wastes], choices: [yes, yes]}
steps:
  - at: turn 1 main1
  - expect: [{triggered: Sphinx of Foresight, count: 2}]
---
title: Colourless cards do not repeat Sphinx's Tutelage
mana: enough
players:
  A: {battlefield: [Sphinx's Tutelage]}
  B: {library: [Shock, Hill Giant, 2 Sol Ring, 5 Wastes]}
steps:
  - effect: "Draw a card."
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 4}]
---
title: Stalking Leonin can't target what attacks a planeswalker
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {battlefield: [Stalking Leonin, Jace Beleren]}
steps:
  - attack: [{card: Hill Giant, defender: Jace Beleren}, Grizzly Bears]
  - expect: [{cannot: {activate: Stalking Leonin, targets: [Hill Giant]}}]
---
title: Strength of the Tajuru helps the targets that are left
mana: enough
players:
  A: {hand: [Strength of the Tajuru], battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {cast: Strength of the Tajuru, x: 2, targets: [Grizzly Bears, Hill Giant]}
  - {effect: "Exile target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: Stunning Reversal is exiled at once and works later
mana: enough
players:
  A: {hand: [Stunning Reversal]}
steps:
  - cast: Stunning Reversal
  - resolve: all
  - expect: [{card: Stunning Reversal, zone: exile}]
  - effect: "You lose 25 life."
  - expect: [{player: A, life: 1}, {zone: hand, player: A, count: 7}]
---
title: Sunken Palace copies cycling
mana: enough
players:
  A: {battlefield: [Sunken Palace], graveyard: [7 Forest], hand: [Lonely Sandbar]}
steps:
  - {activate: Sunken Palace, ability: "{1}{U}"}
  - {activate: Lonely Sandbar, ability: cycling}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Swallow Whole exiles though the tapped creature has left
mana: enough
players:
  A: {hand: [Swallow Whole], battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Hill Giant, tapped: true}]}
steps:
  - {cast: Swallow Whole, targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard, counters: {+1/+1: 0}}]
---
title: Teferi's Realm phases itself out
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Teferi's Realm], choices: [non-Aura enchantment]}
steps:
  - at: main1
  - expect: [{card: Teferi's Realm, count: 0}]
---
title: Telekinesis counts the untap steps of any controller
mana: enough
players:
  A: {hand: [Telekinesis]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Telekinesis, targets: [Hill Giant]}
  - at: turn 2
  - {effect: "Gain control of target creature.", targets: [Hill Giant], by: A}
  - at: turn 3
  - expect: [{card: Hill Giant, tapped: true}]
  - at: turn 5
  - expect: [{card: Hill Giant, tapped: false}]
---
title: Territorial Hellkite attacks again after a combat off
mana: enough
players:
  A: {battlefield: [Territorial Hellkite]}
steps:
  - at: turn 3 main2
  - expect: [{player: B, life: 14}, {card: Territorial Hellkite, tapped: true}]
  - at: turn 5 main2
  - expect: [{player: B, life: 8}]
---
title: Tetravus turns any +1/+1 counter into a token
mana: enough
players:
  A: {battlefield: [Tetravus], choices: [{trigger: Tetravus, ability: "At the beginning of your upkeep, you may remove"}, X=4]}
steps:
  - {effect: "Put a +1/+1 counter on target creature.", targets: [Tetravus]}
  - at: turn 3
  - expect: [{card: Tetravite, count: 4, has: flying}]
---
title: Tezzeret does not crew a Vehicle
mana: enough
players:
  A: {battlefield: ["Tezzeret, Betrayer of Flesh", Mobilizer Mech, Sky Skiff]}
steps:
  - {activate: "Tezzeret, Betrayer of Flesh", ability: "−2", targets: [Mobilizer Mech]}
  - resolve: all
  - expect: [{card: Mobilizer Mech, is: Creature, pt: 3/4}, {triggered: Mobilizer Mech, count: 0}]
---
title: The Biblioplex does not count cards again
mana: enough
players:
  A: {battlefield: [The Biblioplex], library: [Forest, Shock]}
steps:
  - {activate: The Biblioplex, ability: "{2}"}
  - {effect: "Draw a card.", respond: true}
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: The Chain Veil remembers a planeswalker that is gone
mana: enough
players:
  A: {battlefield: [The Chain Veil, {card: Jace Beleren, counters: {loyalty: 1}}]}
steps:
  - {activate: Jace Beleren, ability: "−1", targets: [A]}
  - at: turn 2
  - expect: [{triggered: The Chain Veil, count: 0}]
---
title: Each Tidal Flats activation must be paid for
mana: enough
players:
  A: {battlefield: [Grizzly Bears], choices: [yes, no]}
  B: {battlefield: [Tidal Flats, Gray Ogre]}
steps:
  - attack: [Grizzly Bears]
  - block: [{card: Gray Ogre, attacker: Grizzly Bears}]
  - activate: Tidal Flats
  - resolve: all
  - expect: [{card: Gray Ogre, lacks: first strike}]
  - activate: Tidal Flats
  - resolve: all
  - expect: [{card: Gray Ogre, has: first strike}]
---
title: Torchling must change the target if it can
mana: enough
players:
  A: {hand: [Murder, Doom Blade]}
  B: {battlefield: [Torchling, Black Knight], choices: [Torchling]}
steps:
  - {cast: Murder, targets: [Torchling]}
  - {activate: Torchling, ability: "{R}: Change", respond: true}
  - resolve: all
  - expect: [{card: Black Knight, zone: graveyard}]
  - {cast: Doom Blade, targets: [Torchling]}
  - {activate: Torchling, ability: "{R}: Change", respond: true}
  - resolve: all
  - expect: [{card: Torchling, zone: graveyard}]
---
title: Twilight Diviner copies no counters
mana: enough
players:
  A: {battlefield: [Twilight Diviner], graveyard: [Hill Giant]}
steps:
  - {effect: "Return target creature card from your graveyard to the battlefield tapped with a +1/+1 counter on it.", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, is: token, pt: 3/3, tapped: false}]
---
title: A face-down creature is even for Twins of Discord
mana: enough
players:
  A: {battlefield: [Twins of Discord], choices: [even]}
  B: {battlefield: [{card: Gray Ogre, faceDown: true, id: hidden}]}
steps:
  - attack: [Twins of Discord]
  - resolve: all
  - expect: [{cannot: {block: [{card: hidden, attacker: Twins of Discord}]}}]
---
title: Tyvar's counters come before the spell that the mana paid for
players:
  A: {battlefield: [Tyvar the Bellicose, Llanowar Elves], hand: [Fog]}
steps:
  - cast: Fog
  - resolve: 1
  - expect: [{card: Llanowar Elves, pt: 2/2}, {card: Fog, zone: stack}]
---
title: Ulalek's copy keeps the division
mana: enough
players:
  A: {battlefield: ["Ulalek, Fused Atrocity", Vedalken Orrery], hand: [Arc Lightning, Eldrazi Mimic], choices: [{divide: {B: 2, Wall of Stone: 1}}, yes, no]}
  B: {battlefield: [Wall of Stone]}
steps:
  - {cast: Arc Lightning, targets: [B, Wall of Stone]}
  - {cast: Eldrazi Mimic, respond: true}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Wall of Stone, damage: 2}, {card: Eldrazi Mimic, count: 2}]
---
title: Unexpected Results returns only with its land
mana: enough
players:
  A: {hand: [Unexpected Results], choices: [no]}
steps:
  - cast: Unexpected Results
  - resolve: all
  - expect: [{card: Unexpected Results, zone: graveyard}, {card: Wastes, count: 0}]
---
title: Urza Assembles the Titans allows the same ability twice
mana: enough
start: turn 1 draw
players:
  A: {battlefield: [{card: Urza Assembles the Titans, counters: {lore: 2}}, Jace Beleren]}
steps:
  - {at: main1, activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 7}}, {cannot: {activate: Jace Beleren, ability: "+2"}}]
---
title: What Vaevictis brings in can block
mana: enough
players:
  A: {battlefield: ["Vaevictis Asmadi, the Dire", Forest], choices: [Forest]}
  B: {battlefield: [Wind Drake], library: [Serra Angel, Wastes]}
steps:
  - attack: ["Vaevictis Asmadi, the Dire"]
  - block: [{card: Serra Angel, attacker: "Vaevictis Asmadi, the Dire"}]
  - at: main2
  - expect: [{player: B, life: 20}, {card: Wind Drake, zone: graveyard}]
---
title: Valakut Exploration's card stays playable without it
mana: enough
players:
  A: {battlefield: [Valakut Exploration], hand: [Forest], library: [Shock, 5 Wastes]}
steps:
  - play: Forest
  - effect: "Destroy all enchantments."
  - at: turn 2
  - expect: [{player: B, life: 20}, {can: {cast: Shock, by: A}}]
---
title: Vengeful Rebirth returns a land for no damage
mana: enough
players:
  A: {hand: [Vengeful Rebirth], graveyard: [Forest]}
steps:
  - {cast: Vengeful Rebirth, targets: [Forest, B]}
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {player: B, life: 20}, {card: Vengeful Rebirth, zone: exile}]
---
title: Vesuvan Doppelganger does not leave when it changes
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Vesuvan Doppelganger, id: double, chose: [Thragtusk]}], choices: [Hill Giant]}
  B: {battlefield: [Thragtusk, Hill Giant]}
steps:
  - at: main1
  - expect: [{card: double, pt: 3/3, is: blue}, {zone: battlefield, is: token, count: 0}]
---
title: X is 0 for Vesuvan Shapeshifter
mana: enough
players:
  A: {hand: [{card: Vesuvan Shapeshifter, id: shifter}], battlefield: [{card: Endless One, counters: {+1/+1: 3}}], choices: [Endless One]}
steps:
  - cast: shifter
  - resolve: all
  - expect: [{card: shifter, zone: graveyard}]
---
title: Vigor Mortis adds to a creature's own counters
players:
  A: {hand: [Vigor Mortis], graveyard: [Spike Feeder], mana: "{B}{B}{G}{G}"}
steps:
  - {cast: Vigor Mortis, targets: [Spike Feeder]}
  - resolve: all
  - expect: [{card: Spike Feeder, pt: 3/3}]
---
title: Vizier of Many Faces copies what a Clone copies
mana: enough
players:
  A: {graveyard: [Vizier of Many Faces], battlefield: [{card: Clone, id: clone, chose: [Hill Giant]}], choices: [clone]}
  B: {battlefield: [Hill Giant]}
steps:
  - activate: Vizier of Many Faces
  - resolve: all
  - expect: [{card: Hill Giant, is: [token, white, Zombie], pt: 3/3}]
---
title: Volrath's Shapeshifter takes an unchosen size as 0 (208.2b)
mana: enough
players:
  A: {battlefield: [{card: Volrath's Shapeshifter, id: shifter}, Glorious Anthem], graveyard: [Primal Clay]}
steps:
  - expect: [{card: shifter, pt: 1/1}]
---
title: Vortex Elemental can't force a paid block
mana: enough
players:
  A: {battlefield: [Vortex Elemental, {card: Oppressive Rays, attachedTo: Hill Giant}]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Vortex Elemental, ability: "{3}", targets: [Hill Giant]}
  - attack: [Vortex Elemental]
  - expect: [{can: {block: []}}]
---
title: World at War in a third main phase adds nothing
mana: enough
players:
  A: {hand: [2 World at War], battlefield: [Raging Goblin]}
steps:
  - cast: World at War
  - attack: [Raging Goblin]
  - attack: [Raging Goblin]
  - {at: main2, cast: World at War}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: World at War, zone: exile, count: 2}]
  - at: end
  - expect: [{card: Raging Goblin, tapped: true}]
---
title: Xanathar keeps timing and the land limit
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: ["Xanathar, Guild Kingpin"]}
  B: {library: [Forest, Island]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{cannot: {play: Forest, by: A}}]
  - {at: main1, play: Forest, by: A}
  - expect: [{cannot: {play: Island, by: A}}]
---
title: Xathrid Demon's sacrifice is not optional
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Xathrid Demon, Hill Giant], choices: [no]}
steps:
  - at: main1
  - expect: [{player: A, life: 20}, {player: B, life: 17}]
---
title: Yotia Declares War triggers for no artifacts
mana: enough
start: turn 1 draw
players:
  A: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}, Sol Ring], choices: [done]}
  B: {battlefield: [Phantasmal Bear]}
steps:
  - at: main1
  - resolve: all
  - expect: [{card: Phantasmal Bear, zone: graveyard}, {card: Sol Ring, tapped: false}]
---
title: Yusri's free spells still need their additional costs
flips: [win, win, win, win, win]
players:
  A: {battlefield: ["Yusri, Fortune's Flame"], hand: [Fling], choices: [X=5]}
steps:
  - attack: ["Yusri, Fortune's Flame"]
  - {cast: Fling, targets: [B]}
  - resolve: all
  - expect: [{card: "Yusri, Fortune's Flame", zone: graveyard}, {player: B, life: 18}]
---
title: Invasion of Tarkir deals 2 with no Dragon revealed
mana: enough
players:
  A: {hand: [Invasion of Tarkir], choices: [B, B]}
steps:
  - cast: Invasion of Tarkir
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Landwalk of the chosen type Swamp is swampwalk
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Traveler's Cloak, attachedTo: Grizzly Bears, chose: [Swamp]}]}
  B: {battlefield: [Swamp, Hill Giant, Quagmire]}
steps:
  - attack: [Grizzly Bears]
  - expect: [{card: Grizzly Bears, has: swampwalk}, {can: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}]
  - {effect: "Destroy target enchantment.", targets: [Quagmire]}
  - expect: [{cannot: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}]
---
title: Undertow works against islandwalk that is granted
mana: enough
players:
  A: {battlefield: [Lord of Atlantis, Merfolk of the Pearl Trident]}
  B: {battlefield: [Island, Hill Giant, Undertow]}
steps:
  - attack: [Merfolk of the Pearl Trident]
  - expect: [{can: {block: [{card: Hill Giant, attacker: Merfolk of the Pearl Trident}]}}]
