# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Altar of the Pantheon gains 1 life however many Gods there are
mana: enough
players:
  A: {battlefield: [Altar of the Pantheon, "Heliod, Sun-Crowned", "Thassa, God of the Sea"]}
  B: {life: 20}
steps:
  - {activate: Altar of the Pantheon, mana: "{G}"}
  - expect: [{player: A, life: 21}]
---
title: Madness works on a creature card that Anafenza would exile
mana: enough
players:
  A: {battlefield: ["Anafenza, the Foremost"]}
  B: {hand: [Arrogant Wurm], choices: [madness, yes]}
steps:
  - {effect: "Target player discards a card.", targets: [B]}
  - resolve: all
  - expect: [{card: Arrogant Wurm, player: B}]
---
title: Angel of Serenity loses a target that dies in response
mana: enough
players:
  A: {hand: [Angel of Serenity], choices: [Hill Giant, done]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Angel of Serenity
  - resolve: 1
  - {effect: "Destroy target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: April O'Neil counts card types and not supertypes or subtypes
mana: enough
players:
  A: {battlefield: ["April O'Neil, Hacktivist"], hand: [Tarfire, "Isamaru, Hound of Konda"]}
steps:
  - {cast: Tarfire, targets: [B]}
  - cast: "Isamaru, Hound of Konda"
  - at: end
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: Aurelia gives a red and white creature both keywords and one bonus
mana: enough
players:
  A: {battlefield: ["Aurelia, Exemplar of Justice", Boros Recruit], choices: [Boros Recruit]}
steps:
  - at: main2
  - expect: [{card: Boros Recruit, pt: 3/1, has: [trample, vigilance]}]
---
title: Bane Alley Broker exiles the card just drawn from an empty hand
mana: enough
players:
  A: {battlefield: [Bane Alley Broker], library: [Shock, 9 Wastes]}
steps:
  - {activate: Bane Alley Broker, ability: "{T}: Draw"}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {zone: exile, count: 1}]
---
title: Benalish Commander counts itself
mana: enough
players:
  A: {battlefield: [Benalish Commander]}
steps:
  - expect: [{card: Benalish Commander, pt: 1/1}]
---
title: Blim counts every borrowed permanent
mana: enough
players:
  A: {battlefield: ["Blim, Comedic Genius", Forest, {card: Sol Ring, owner: B}], hand: [2 Shock], choices: [Forest]}
  B: {battlefield: [{card: Island, owner: A}], hand: [3 Opt]}
steps:
  - attack: ["Blim, Comedic Genius"]
  - at: main2
  - expect: [{player: B, life: 14}, {player: A, life: 19}, {zone: hand, player: B, count: 1}, {zone: hand, player: A, count: 1}]
---
title: A land that Breeches exiles needs a land play
mana: enough
players:
  A: {battlefield: ["Breeches, Brazen Plunderer"], hand: [Forest]}
  B: {library: [Island, 9 Wastes]}
steps:
  - attack: ["Breeches, Brazen Plunderer"]
  - at: main2
  - expect: [{can: {play: Island, by: A}}]
  - play: Forest
  - expect: [{cannot: {play: Island, by: A}}]
---
title: Brood Birthing looks for a Spawn as it resolves
mana: enough
players:
  A: {battlefield: [Eldrazi Spawn], hand: [Brood Birthing]}
steps:
  - cast: Brood Birthing
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{card: Eldrazi Spawn, count: 1}, {can: {activate: Eldrazi Spawn}}]
---
title: Clockwork Avian gets no counter past the fourth
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Clockwork Avian]}
steps:
  - {activate: Clockwork Avian, x: 2}
  - resolve: all
  - expect: [{card: Clockwork Avian, pt: 4/4}]
---
title: Clockwork Swarm is filled only up to four
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Clockwork Swarm, counters: {+1/+0: 3}}], choices: [X=1]}
steps:
  - {activate: Clockwork Swarm, x: 3}
  - resolve: all
  - expect: [{card: Clockwork Swarm, pt: 4/3}]
---
title: Conspiracy Theorist's card keeps its timing
mana: enough
players:
  A: {battlefield: [Conspiracy Theorist], hand: [Hill Giant]}
steps:
  - at: begin-combat
  - {effect: "Discard a card."}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {cannot: {cast: Hill Giant}}]
  - at: main2
  - expect: [{can: {cast: Hill Giant}}]
---
title: Descent into Madness uses its last count once it has left
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Descent into Madness, counters: {despair: 2}}, 4 Forest]}
  B: {battlefield: [4 Island]}
steps:
  - at: upkeep
  - {effect: "Destroy all enchantments.", respond: true}
  - resolve: all
  - expect: [{card: Forest, count: 2}, {card: Island, count: 2}]
---
title: Dramatist's Puppet decides for each kind of counter
mana: enough
players:
  A: {hand: [Dramatist's Puppet], battlefield: [{card: Hill Giant, counters: {+1/+1: 2, stun: 2}}], choices: [Hill Giant, put, remove]}
steps:
  - cast: Dramatist's Puppet
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 3, stun: 1}}]
---
title: Ellywick's emblem counts a dungeon that is completed later
mana: enough
players:
  A: {battlefield: [Grizzly Bears], emblems: [Ellywick Tumblestrum], choices: [Lost Mine of Phandelver, Goblin Lair, Dark Pool]}
steps:
  - expect: [{card: Grizzly Bears, pt: 2/2, has: trample}]
  - repeat: 4
    steps: [{effect: "Venture into the dungeon."}, {resolve: all}]
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
title: Two votes for Elrond's fellowship may give up the same creature
mana: enough
players:
  A: {hand: [Elrond of the White Council], choices: [aid]}
  B: {battlefield: [Brago's Representative, Hill Giant], choices: [fellowship, fellowship, Hill Giant, Hill Giant]}
steps:
  - cast: Elrond of the White Council
  - resolve: all
  - expect: [{card: Hill Giant, player: A, pt: 4/4}, {card: Brago's Representative, player: B}]
---
title: Estrid's Mask is no regeneration
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Hill Giant], hand: [Putrefy]}
steps:
  - {activate: "Estrid, the Masked", ability: "-1", targets: [Hill Giant]}
  - {cast: Putrefy, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, tapped: false}, {card: Mask, count: 0}]
---
title: X is 0 for a card that Evercoat Ursine plays
mana: enough
players:
  A: {hand: [Evercoat Ursine], library: [Endless One, 20 Wastes], battlefield: [Fervor], choices: [Endless One, Wastes, yes, Endless One]}
steps:
  - cast: Evercoat Ursine
  - attack: [Evercoat Ursine]
  - at: main2
  - expect: [{card: Endless One, zone: graveyard}]
---
title: Fealty to the Realm follows the crown when the monarch leaves
mana: enough
players:
  A: {hand: [Fealty to the Realm]}
  B: {battlefield: [Hill Giant]}
  C: {life: 20}
steps:
  - {cast: Fealty to the Realm, targets: [Hill Giant]}
  - {effect: "You become the monarch.", by: C}
  - expect: [{card: Hill Giant, player: C}]
  - concede: C
  - expect: [{card: Hill Giant, player: A}]
---
title: Flesh uses the power that the card had in the graveyard
mana: enough
players:
  A: {hand: [Flesh // Blood], battlefield: [Grizzly Bears], graveyard: [Lhurgoyf, 2 Hill Giant]}
steps:
  - {cast: Flesh, targets: [Lhurgoyf, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: Attackers fight Grothama one by one, and not once it is gone
mana: enough
players:
  A: {battlefield: [{card: Craw Wurm, id: one}, {card: Craw Wurm, id: two}, {card: Craw Wurm, id: three}]}
  B: {battlefield: ["Grothama, All-Devouring"]}
steps:
  - attack: [one, two, three]
  - resolve: all
  - expect: [{card: Craw Wurm, count: 1, damage: 0}, {zone: hand, player: A, count: 12}]
---
title: Grudge Keeper spares an opponent who shares either of two votes
mana: enough
players:
  A: {battlefield: [Grudge Keeper, Brago's Representative], hand: [Plea for Power], choices: [time, knowledge]}
  B: {choices: [knowledge]}
steps:
  - cast: Plea for Power
  - resolve: all
  - expect: [{player: B, life: 20}, {triggered: Grudge Keeper}]
---
title: Invincible Hymn gains the difference
mana: enough
players:
  A: {hand: [Invincible Hymn], battlefield: [Rhox Faithmender], library: [32 Wastes]}
steps:
  - cast: Invincible Hymn
  - resolve: all
  - expect: [{player: A, life: 44}]
---
title: The card that Kaldring lets its controller play is not in the hand
mana: enough
players:
  A: {battlefield: ["Kaldring, the Rimestaff"], graveyard: [Snow-Covered Forest], hand: []}
steps:
  - {activate: "Kaldring, the Rimestaff", targets: [Snow-Covered Forest]}
  - {effect: "Discard a card."}
  - expect: [{card: Snow-Covered Forest, zone: graveyard}]
  - play: Snow-Covered Forest
  - expect: [{card: Snow-Covered Forest, tapped: true}]
---
title: Kotose may leave namesakes where they are
mana: enough
players:
  A: {hand: ["Kotose, the Silent Spider"], choices: [first, done, done, done]}
  B: {graveyard: [{card: Shock, id: first}, Shock], hand: [Shock]}
steps:
  - cast: "Kotose, the Silent Spider"
  - resolve: all
  - expect: [{card: Shock, zone: exile, count: 1}]
---
title: Lavabrink Venturer counts X in a spell's mana value
mana: enough
players:
  A: {battlefield: [{card: Lavabrink Venturer, chose: [odd]}], hand: [Blaze]}
steps:
  - expect: [{can: {cast: Blaze, x: 1, targets: [Lavabrink Venturer]}}, {cannot: {cast: Blaze, x: 2, targets: [Lavabrink Venturer]}}]
---
title: Lich's Mirror replaces two reasons to lose at once
mana: enough
players:
  A: {life: 1, battlefield: [Lich's Mirror, 10 Forest], hand: [Night's Whisper], library: [Wastes]}
steps:
  - cast: Night's Whisper
  - resolve: all
  - expect: [{player: A, life: 20, lost: false}, {zone: hand, player: A, count: 7}]
---
title: A creature that dies as Lich's Mirror applies goes where its controller says
mana: enough
players:
  A: {life: 2, battlefield: [Lich's Mirror, Doomed Traveler], choices: [graveyard]}
  B: {life: 20}
steps:
  - {effect: "~ deals 2 damage to each creature and each player."}
  - resolve: all
  - expect: [{card: Doomed Traveler, zone: graveyard}, {card: Spirit, count: 1}]
---
title: Lich's Mirror can take a dying creature to the library, and then it has not died
mana: enough
players:
  A: {life: 2, battlefield: [Lich's Mirror, Doomed Traveler], choices: [library]}
  B: {life: 20}
steps:
  - {effect: "~ deals 2 damage to each creature and each player."}
  - resolve: all
  - expect: [{card: Doomed Traveler, zone: graveyard, count: 0}, {card: Spirit, count: 0}]
---
title: Lifeline does not find a card that has left the graveyard
mana: enough
players:
  A: {battlefield: [Lifeline, Grizzly Bears, Hill Giant]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - {effect: "Exile all graveyards."}
  - at: turn 2
  - expect: [{card: Hill Giant, zone: exile}, {triggered: Lifeline}]
---
title: Lutri copies a spell without targets
mana: enough
players:
  A: {hand: [Divination, "Lutri, the Spellchaser"]}
steps:
  - cast: Divination
  - {cast: "Lutri, the Spellchaser", respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: Master of Predicaments allows a kicker
mana: enough
players:
  A: {battlefield: [Master of Predicaments], hand: [Burst Lightning], choices: [yes, yes, B]}
  B: {choices: [yes]}
steps:
  - attack: [Master of Predicaments]
  - at: main2
  - expect: [{player: B, life: 12}]
---
title: The mana of Meeting of the Five pays a three-colour spell's generic cost
players:
  A: {mana: "{W}{U}{B}{R}{G}{C}{C}{C}", hand: [Meeting of the Five, Siege Rhino, Grizzly Bears]}
steps:
  - cast: Meeting of the Five
  - resolve: all
  - expect: [{can: {cast: Siege Rhino}}, {cannot: {cast: Grizzly Bears}}]
---
title: Necrotic Ooze with Mirror-Mad Phantasm's ability looks for the Phantasm
mana: enough
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [Mirror-Mad Phantasm], library: [5 Wastes]}
steps:
  - activate: Necrotic Ooze
  - resolve: all
  - expect: [{zone: library, player: A, count: 0}, {card: Necrotic Ooze, zone: graveyard}]
---
title: Only its controller activates Mirror-Mad Phantasm, and its owner gets it
mana: enough
players:
  A: {battlefield: [{card: Mirror-Mad Phantasm, owner: B}]}
  B: {life: 20}
steps:
  - expect: [{cannot: {activate: Mirror-Mad Phantasm, by: B}}]
  - {activate: Mirror-Mad Phantasm, by: A}
  - resolve: all
  - expect: [{card: Mirror-Mad Phantasm, player: B}]
---
title: Moritte's two counters add to those of what it copies
mana: enough
players:
  A: {battlefield: [Kalonian Hydra], hand: [Moritte of the Frost], choices: [yes, Kalonian Hydra]}
steps:
  - cast: Moritte of the Frost
  - resolve: all
  - expect: [{card: Kalonian Hydra, is: [Legendary, Snow, Goblin], pt: 6/6}]
---
title: Moritte copies no counters and no status
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 5}}], hand: [Moritte of the Frost], choices: [yes, Grizzly Bears]}
steps:
  - cast: Moritte of the Frost
  - resolve: all
  - expect: [{card: Grizzly Bears, is: Legendary, pt: 4/4, tapped: false}]
---
title: Mystic Reflection overrides a creature's own entering abilities, not those of others
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Mystic Reflection, Kalonian Hydra]}
  B: {battlefield: [Authority of the Consuls]}
steps:
  - {cast: Mystic Reflection, targets: [Grizzly Bears]}
  - cast: Kalonian Hydra
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2, tapped: true, count: 1}]
---
title: Oath of Scholars does not resolve once the target's hand is no larger
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Oath of Scholars]}
  B: {hand: [Shock]}
steps:
  - at: upkeep
  - {cast: Shock, by: B, targets: [A], respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {triggered: Oath of Scholars}]
---
title: With Opposition Agent the rest of the spell happens but does not see the card
mana: enough
players:
  A: {battlefield: [Opposition Agent], choices: [Forest]}
  B: {battlefield: [Fabled Passage, 4 Island], library: [Forest, 5 Shock], hand: [Vampiric Tutor]}
steps:
  - {activate: Fabled Passage, by: B}
  - {cast: Vampiric Tutor, by: B}
  - resolve: all
  - expect: [{card: Forest, zone: exile}, {card: Shock, zone: exile}, {player: B, life: 18}]
---
title: Orvar copies a target that has become illegal but not one that has left
mana: enough
players:
  A: {battlefield: ["Orvar, the All-Form", Grizzly Bears, Hill Giant], hand: [2 Giant Growth]}
steps:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {effect: "Target creature gains shroud until end of turn.", targets: [Grizzly Bears], respond: true}
  - {cast: Giant Growth, targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, count: 0}]
---
title: Oskar's card is cast at once, for its cost
players:
  A: {battlefield: ["Oskar, Rubbish Reclaimer", 2 Forest], hand: [Grizzly Bears], choices: [yes]}
steps:
  - at: end
  - {effect: "Discard a card."}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Forest, tapped: true, count: 2}]
---
title: A creature that Portcullis exiles has entered
mana: enough
players:
  A: {battlefield: [Portcullis, 2 Grizzly Bears], hand: [Elvish Visionary]}
steps:
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{card: Elvish Visionary, zone: exile}, {zone: hand, player: A, count: 1}]
---
title: Quantum Riddler applies before Thought Reflection
mana: enough
players:
  A: {battlefield: [Quantum Riddler, Thought Reflection], hand: [Divination]}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{zone: hand, player: A, count: 6}]
---
title: The land keeps Rakish Revelers' ability when the card leaves exile uncast
mana: enough
players:
  A: {battlefield: [Island], hand: [Rakish Revelers, Pull from Eternity]}
steps:
  - {activate: Rakish Revelers, targets: [Island]}
  - {cast: Pull from Eternity, targets: [Rakish Revelers]}
  - resolve: all
  - expect: [{card: Island, couldProduce: [U, R, G, W]}]
---
title: Season of Weaving chooses what to copy as it resolves
mana: enough
players:
  A: {hand: [Season of Weaving]}
steps:
  - {cast: Season of Weaving, modes: [2]}
  - {effect: "Create a Treasure token.", respond: true}
  - resolve: all
  - expect: [{card: Treasure, count: 2}]
---
title: Selvala's Stampede resolves whole after the votes
mana: enough
players:
  A: {hand: [Selvala's Stampede, Craw Wurm], library: [Forest, Hill Giant, 5 Wastes], choices: [wild, Craw Wurm]}
  B: {choices: [free]}
steps:
  - cast: Selvala's Stampede
  - resolve: 1
  - expect: [{card: Hill Giant}, {card: Craw Wurm}, {zone: stack, count: 0}]
---
title: Seraph does not find a card that has left the graveyard
mana: enough
players:
  A: {battlefield: [Seraph]}
  B: {battlefield: [Storm Crow]}
steps:
  - attack: [Seraph]
  - block: [{card: Storm Crow, attacker: Seraph}]
  - {at: main2, effect: "Exile all graveyards."}
  - at: turn 2
  - expect: [{card: Storm Crow, zone: exile}]
---
title: A card comes back for good if Seraph has left by then
mana: enough
players:
  A: {battlefield: [Seraph]}
  B: {battlefield: [Storm Crow]}
steps:
  - attack: [Seraph]
  - block: [{card: Storm Crow, attacker: Seraph}]
  - {at: main2, effect: "Exile target creature.", targets: [Seraph]}
  - at: turn 3
  - expect: [{card: Storm Crow, player: A}]
---
title: Doubling Season does not double the counters that stay on Skullbriar
mana: enough
players:
  A: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}, Doubling Season], hand: [Cloudshift]}
steps:
  - {cast: Cloudshift, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: [{card: "Skullbriar, the Walking Grave", pt: 3/3}]
---
title: Who steals Stalking Leonin has no choice to reveal
mana: enough
players:
  A: {hand: [Stalking Leonin], battlefield: [Hill Giant]}
  B: {life: 20}
steps:
  - cast: Stalking Leonin
  - {effect: "Gain control of target creature.", by: B, targets: [Stalking Leonin]}
  - attack: [Hill Giant]
  - expect: [{cannot: {activate: Stalking Leonin, by: B}}]
---
title: Stinging Study has one of two commanders chosen
format: commander
mana: enough
players:
  A: {hand: [Stinging Study], command: ["Thrasios, Triton Hero", "Tymna the Weaver"], choices: [Tymna the Weaver]}
steps:
  - cast: Stinging Study
  - resolve: all
  - expect: [{player: A, life: 37}, {zone: hand, player: A, count: 3}]
---
title: The Three Seasons has no player with an empty graveyard shuffle
mana: enough
players:
  A: {battlefield: [{card: The Three Seasons, counters: {lore: 2}}, Psychogenic Probe], graveyard: [3 Shock]}
  B: {life: 20}
steps:

  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 20}]
---
title: Trait Doctoring changes the type line and not the name
mana: enough
players:
  A: {battlefield: [Forest], hand: [Trait Doctoring], choices: [Forest, Island, no]}
steps:
  - {cast: Trait Doctoring, targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, is: Island, isNot: Forest, couldProduce: [U]}]
---
title: Visions is no draw
mana: enough
players:
  A: {hand: [Visions], choices: [no]}
  B: {library: [2 Shock]}
steps:
  - {cast: Visions, targets: [B]}
  - resolve: all
  - expect: [{player: B, lost: false}, {zone: library, player: B, count: 2}]
---
title: Visions leaves the order as it was
mana: enough
players:
  A: {hand: [Visions], library: [Shock, Opt, Forest, Island, Swamp], choices: [no]}
steps:
  - {cast: Visions, targets: [A]}
  - {effect: "Draw a card."}
  - expect: [{card: Shock, zone: hand}]
---
title: Vren exiles what would die together with it
mana: enough
players:
  A: {battlefield: ["Vren, the Relentless"]}
  B: {battlefield: [Hill Giant]}
steps:
  - {effect: "Destroy all creatures."}
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Xanathar does nothing once its target has hexproof
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: ["Xanathar, Guild Kingpin"]}
  B: {hand: [Lazotep Plating, Shock], library: [Forest, 9 Wastes]}
steps:
  - at: upkeep
  - {cast: Lazotep Plating, by: B, respond: true}
  - at: main1
  - expect: [{can: {cast: Shock, by: B}}, {cannot: {play: Forest, by: A}}]
---
title: Yotia Declares War picks its target after the artifacts are tapped
mana: enough
players:
  A: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}, {card: Sol Ring, id: one}, {card: Sol Ring, id: two}], choices: [one, two]}
  B: {battlefield: [Grizzly Bears]}
steps:
  
  - resolve: 1
  - expect: [{card: Sol Ring, tapped: true, count: 2}, {card: Grizzly Bears}]
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: The token of Zndrsplt's Judgment has no counters
mana: enough
players:
  A: {hand: [Zndrsplt's Judgment], battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 2}}], choices: [friend, foe]}
steps:
  - cast: Zndrsplt's Judgment
  - resolve: all
  - expect: [{card: Grizzly Bears, is: token, pt: 2/2, tapped: false}]
---
title: Zur's Weirding replaces a draw, so a card that is paid for is not drawn
mana: enough
players:
  A: {battlefield: [Zur's Weirding, Psychosis Crawler], hand: [Forest], library: [Shock, 9 Wastes]}
  B: {choices: [yes]}
steps:
  - {effect: "Draw a card."}
  - expect: [{card: Shock, zone: graveyard}, {triggered: Psychosis Crawler, count: 0}]
---
title: Zur's Weirding takes draws one at a time
mana: enough
players:
  A: {battlefield: [Zur's Weirding], library: [Shock, Opt, 9 Wastes]}
  B: {choices: [yes, no]}
steps:
  - {effect: "Draw two cards."}
  - expect: [{card: Shock, zone: graveyard}, {card: Opt, zone: hand}, {player: B, life: 18}]
---
title: Cards that leave a graveyard as a cost or for a hand are measured as they were there
mana: enough
players:
  A: {hand: [Corpse Explosion, Morgue Burst], graveyard: [{card: Lhurgoyf, id: one}, {card: Lhurgoyf, id: two}, Hill Giant], choices: [one]}
  B: {battlefield: [Wall of Stone]}
steps:
  - cast: Corpse Explosion
  - {cast: Morgue Burst, targets: [two, B]}
  - resolve: all
  - expect: [{card: Wall of Stone, damage: 3}, {player: B, life: 18}]
