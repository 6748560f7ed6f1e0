# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Ad Nauseam is stopped one card at a time
mana: enough
players:
  A: {hand: [Ad Nauseam], library: [Hill Giant, Grizzly Bears, Craw Wurm], choices: [yes, no]}
steps:
  - cast: Ad Nauseam
  - resolve: all
  - expect: [{player: A, life: 14}, {zone: hand, player: A, count: 2}]
---
title: A token copy lacks the ability that Aethermage's Touch gave
mana: enough
players:
  A: {hand: [Aethermage's Touch, Cackling Counterpart], library: [Hill Giant, 9 Forest], choices: [Hill Giant]}
steps:
  - cast: Aethermage's Touch
  - {cast: Cackling Counterpart, targets: [Hill Giant]}
  - at: turn 2 upkeep
  - expect: [{card: Hill Giant, is: token, count: 1}, {card: Hill Giant, zone: hand}]
---
title: What Another Round returns is a new object
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, {card: Holy Strength, attachedTo: Hill Giant}, {card: Bonesplitter, attachedTo: Hill Giant}], hand: [Another Round], choices: [Hill Giant]}
steps:
  - {cast: Another Round, x: 0}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Holy Strength, zone: graveyard}, {card: Bonesplitter}]
---
title: Another Round may take other creatures each time
mana: enough
players:
  A: {battlefield: [Venerable Monk, Elvish Visionary], hand: [Another Round], choices: [Venerable Monk, done, Elvish Visionary, done]}
steps:
  - {cast: Another Round, x: 1}
  - resolve: all
  - expect: [{player: A, life: 22}, {zone: hand, player: A, count: 1}]
---
title: Under Ashiok an optional search is not made, and nothing is shuffled
mana: enough
players:
  A: {hand: [Squadron Hawk], library: [Squadron Hawk, 9 Forest]}
  B: {battlefield: ["Ashiok, Dream Render", Psychogenic Probe]}
steps:
  - cast: Squadron Hawk
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {player: A, life: 20}]
---
title: Bane Alley Broker's ability returns a card after the Broker has changed hands
mana: enough
players:
  A: {battlefield: [Bane Alley Broker], hand: [Hill Giant], choices: [Hill Giant]}
  B: {hand: [Ray of Command]}
steps:
  - {activate: Bane Alley Broker, ability: "{T}: Draw"}
  - {at: turn 3 main1, activate: Bane Alley Broker, ability: "{U}{B}"}
  - {cast: Ray of Command, targets: [Bane Alley Broker], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand, player: A}]
---
title: Search for Blex takes more cards than there is life for
mana: enough
players:
  A: {life: 4, hand: ["Blex, Vexing Pest"], choices: [Wastes, Wastes, Wastes, done]}
steps:
  - cast: Search for Blex
  - resolve: all
  - expect: [{player: A, life: -5, lost: true}]
---
title: A copy of Blood on the Snow had no snow mana spent on it
players:
  A: {battlefield: [6 Snow-Covered Swamp, 2 Island], hand: [Blood on the Snow, Twincast], graveyard: [Hill Giant, Ornithopter]}
steps:
  - {cast: Blood on the Snow, modes: [2]}
  - {cast: Twincast, targets: [Blood on the Snow], respond: true}
  - resolve: 2
  - expect: [{card: Ornithopter}, {card: Hill Giant, zone: graveyard}]
---
title: One of Boneyard Parley's piles may be empty
mana: enough
players:
  A: {hand: [Boneyard Parley], graveyard: [Hill Giant, Craw Wurm], choices: [Hill Giant]}
  B: {choices: [Hill Giant, Craw Wurm]}
steps:
  - {cast: Boneyard Parley, targets: [Hill Giant, Craw Wurm]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Craw Wurm, player: A}]
---
title: Breeches counts itself as the first spell
flips: [win]
mana: enough
players:
  A: {battlefield: [Ornithopter], hand: ["Breeches, the Blastmaker", Shock], choices: [Ornithopter]}
steps:
  - cast: "Breeches, the Blastmaker"
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Two Chains of Mephistopheles make one discard and then one mill
mana: enough
players:
  A: {battlefield: [2 Chains of Mephistopheles], hand: [Hill Giant]}
steps:
  - effect: Draw a card.
  - expect: [{zone: hand, player: A, count: 0}, {zone: graveyard, player: A, count: 2}]
---
title: Chains of Mephistopheles spares the turn's own draw
start: turn 3 upkeep
mana: enough
players:
  A: {battlefield: [Chains of Mephistopheles, Howling Mine], hand: [Hill Giant], choices: [Hill Giant]}
steps:
  - at: main1
  - expect: [{zone: hand, player: A, count: 2}, {zone: graveyard, player: A, count: 1}]
---
title: With an empty hand Chains of Mephistopheles mills in place of the draw
mana: enough
players:
  A: {battlefield: [Chains of Mephistopheles]}
steps:
  - effect: Draw a card.
  - expect: [{zone: hand, player: A, count: 0}, {zone: graveyard, player: A, count: 1}]
---
title: Chancellor of the Spires does not waive an additional cost
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Chancellor of the Spires], choices: [Grizzly Bears]}
  B: {graveyard: [Village Rites]}
steps:
  - cast: Chancellor of the Spires
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, player: A, count: 2}]
---
title: X is 0 in the copies that Chandra, Pyromaster makes
mana: enough
players:
  A: {battlefield: [{card: "Chandra, Pyromaster", counters: {loyalty: 8}}], library: [Blaze, 12 Forest], choices: [B, B, B]}
steps:
  - {activate: "Chandra, Pyromaster", ability: "-7"}
  - resolve: all
  - expect: [{player: B, life: 20}, {cites: 107.3b}]
---
title: Chaotic Transformation goes by what each permanent last was
mana: enough
players:
  A: {battlefield: [Mutavault, Sol Ring], hand: [Chaotic Transformation], library: [Hill Giant, Mind Stone]}
steps:
  - {activate: Mutavault, ability: "{1}"}
  - {cast: Chaotic Transformation, targets: [Sol Ring, Mutavault]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Mind Stone}]
---
title: A monstrous Clay Golem still rolls its die
rolls: [2, 5]
mana: enough
players:
  A: {battlefield: [Clay Golem, Brazen Dwarf], choices: [Forest]}
  B: {battlefield: [2 Forest]}
steps:
  - activate: Clay Golem
  - activate: Clay Golem
  - resolve: all
  - expect: [{card: Clay Golem, pt: 6/6}, {player: B, life: 18}, {card: Forest, count: 1}]
---
title: Clockwork Steed may take fewer counters than X
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Clockwork Steed, counters: {+1/+0: 1}}], choices: [X=1]}
steps:
  - {activate: Clockwork Steed, x: 3}
  - resolve: all
  - expect: [{card: Clockwork Steed, pt: 2/3}]
---
title: Clone Shell must exile a card though none is a creature
mana: enough
players:
  A: {hand: [Clone Shell]}
steps:
  - cast: Clone Shell
  - resolve: all
  - expect: [{zone: exile, player: A, count: 1}]
---
title: Deadbridge Chant can pick a card that arrived in response
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Deadbridge Chant], hand: [Shock]}
steps:
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: Death Spark needs the creature card right above it
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Death Spark, Shock]}
steps:
  - {cast: Death Spark, targets: [B]}
  - {cast: Shock, targets: [B]}
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - at: turn 3 main1
  - expect: [{triggered: Death Spark, count: 0}]
---
title: Belzenlok leaves the lands in exile
mana: enough
players:
  A: {hand: [Demonlord Belzenlok], library: [Forest, Craw Wurm, Forest, Shock, Hill Giant]}
steps:
  - cast: Demonlord Belzenlok
  - resolve: all
  - expect: [{card: Forest, zone: exile, count: 2}, {zone: hand, player: A, count: 2}, {player: A, life: 18}]
---
title: Belzenlok takes X as 0
mana: enough
players:
  A: {hand: [Demonlord Belzenlok], library: [Blaze, Hill Giant]}
steps:
  - cast: Demonlord Belzenlok
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Belzenlok stops at a card without a mana cost
mana: enough
players:
  A: {hand: [Demonlord Belzenlok], library: [Ancestral Vision, Hill Giant]}
steps:
  - cast: Demonlord Belzenlok
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}, {player: A, life: 19}]
---
title: Descent into Madness takes everything, itself too
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Descent into Madness, counters: {despair: 5}}, Forest], hand: [Shock]}
steps:
  - resolve: all
  - expect: [{zone: exile, player: A, count: 3}]
---
title: Descent into Madness takes one card for each counter, from either place
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Descent into Madness, counters: {despair: 1}}, 2 Forest], hand: [2 Shock], choices: [Forest, Shock]}
steps:
  - resolve: all
  - expect: [{zone: exile, player: A, count: 2}, {card: Shock, zone: exile}]
---
title: Etrata stays if there is no creature to exile
mana: enough
players:
  A: {battlefield: ["Etrata, the Silencer"]}
steps:
  - attack: ["Etrata, the Silencer"]
  - at: main2
  - expect: [{card: "Etrata, the Silencer"}, {player: B, life: 17}]
---
title: X is 0 for what Eureka puts in
mana: enough
players:
  A: {hand: [Eureka, Endless One], choices: [Endless One]}
steps:
  - cast: Eureka
  - resolve: all
  - expect: [{card: Endless One, zone: graveyard}]
---
title: Ghired's token may attack another player
mana: enough
players:
  A: {battlefield: ["Ghired, Conclave Exile", {card: Hill Giant, token: true}], choices: [C]}
  B: {}
  C: {}
steps:
  - attack: [{card: "Ghired, Conclave Exile", defender: B}]
  - at: main2
  - expect: [{player: B, life: 18}, {player: C, life: 17}]
---
title: Ghired's token was never declared as an attacker
mana: enough
players:
  A: {battlefield: ["Ghired, Conclave Exile", {card: Borderland Marauder, token: true}]}
steps:
  - attack: ["Ghired, Conclave Exile"]
  - at: main2
  - expect: [{player: B, life: 17}, {triggered: Borderland Marauder, count: 0}]
---
title: Glamerdye does not change fear
mana: enough
players:
  A: {battlefield: [Severed Legion]}
  B: {battlefield: [Grizzly Bears], hand: [Glamerdye], choices: [black, green]}
steps:
  - {cast: Glamerdye, targets: [Severed Legion]}
  - attack: [Severed Legion]
  - expect: [{cannot: {block: [{card: Grizzly Bears, attacker: Severed Legion}]}}]
---
title: Whoever takes Guardian Archon has no choice to reveal
mana: enough
players:
  A: {battlefield: [Guardian Archon]}
  B: {battlefield: [Forest]}
steps:
  - {effect: Gain control of target creature., targets: [Guardian Archon], by: B}
  - expect: [{cannot: {activate: Guardian Archon, by: B}}]
---
title: Hazoret's Undying Fury limits each spell and not their total
mana: enough
players:
  A: {hand: [Hazoret's Undying Fury], library: [2 Hill Giant, Serra Angel, Craw Wurm], choices: [Hill Giant, Hill Giant, Serra Angel]}
steps:
  - cast: Hazoret's Undying Fury
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}, {card: Serra Angel}, {card: Craw Wurm, zone: exile}]
---
title: Jester's Scepter's controller picks the card that matches
mana: enough
players:
  A: {hand: [Jester's Scepter], choices: [B, Shock]}
  B: {hand: [{card: Shock, id: cast one}], library: [Forest, Shock, 9 Forest]}
steps:
  - cast: Jester's Scepter
  - {cast: cast one, targets: [A]}
  - {activate: Jester's Scepter, targets: [cast one], respond: true}
  - resolve: all
  - expect: [{player: A, life: 20}, {card: Shock, zone: graveyard, count: 2}]
---
title: Kheru Mind-Eater's new controller may play what it exiled
mana: enough
players:
  A: {battlefield: [Kheru Mind-Eater]}
  B: {hand: [Shock]}
  C: {}
steps:
  - attack: [{card: Kheru Mind-Eater, defender: B}]
  - {at: main2, effect: Gain control of target creature., targets: [Kheru Mind-Eater], by: C}
  - expect: [{can: {cast: Shock, by: C}}, {cannot: {cast: Shock, by: A}}]
---
title: A land from Kheru Mind-Eater takes the land play
mana: enough
players:
  A: {battlefield: [Kheru Mind-Eater], hand: [Swamp]}
  B: {hand: [Forest]}
steps:
  - attack: [Kheru Mind-Eater]
  - at: main2
  - expect: [{can: {play: Forest, by: A}}]
  - play: Swamp
  - expect: [{cannot: {play: Forest, by: A}}]
---
title: Livio returns what another Livio exiled
mana: enough
players:
  A: {battlefield: ["Livio, Oathsworn Sentinel", Hill Giant]}
  B: {battlefield: ["Livio, Oathsworn Sentinel"]}
steps:
  - {activate: "A's Livio, Oathsworn Sentinel", ability: "{1}{W}", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
  - {activate: "B's Livio, Oathsworn Sentinel", ability: "{2}{W}"}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
---
title: After Manifold Insights its caster has priority, with the card in hand
mana: enough
players:
  A: {hand: [Manifold Insights], library: [Hill Giant, 12 Forest]}
steps:
  - cast: Manifold Insights
  - resolve: all
  - expect: [{priority: A}, {can: {cast: Hill Giant, by: A}}]
---
title: Mechanized Warfare adds to each share of divided damage
mana: enough
players:
  A: {battlefield: [Mechanized Warfare], hand: [Pyrotechnics], choices: [{divide: {Craw Wurm: 2, B: 2}}]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {cast: Pyrotechnics, targets: [Craw Wurm, B]}
  - resolve: all
  - expect: [{player: B, life: 17}, {card: Craw Wurm, damage: 3}]
---
title: A token Mirror-Mad Phantasm mills the whole library
mana: enough
players:
  A: {battlefield: [{card: Mirror-Mad Phantasm, token: true}], library: [7 Forest]}
steps:
  - activate: Mirror-Mad Phantasm
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 7}, {card: Mirror-Mad Phantasm, count: 0}]
---
title: Netherese Puzzle-Ward triggers for each die that shows its highest
rolls: [6, 6]
mana: enough
players:
  A: {battlefield: [Netherese Puzzle-Ward]}
steps:
  - effect: Roll two six-sided dice.
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: A Vampire that has just arrived pays for New Blood
mana: enough
players:
  A: {battlefield: [{card: Child of Night, new: true}], hand: [New Blood], choices: [Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: New Blood, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, is: Vampire, isNot: Giant}, {card: Child of Night, tapped: true}]
---
title: A token that Palace Jailer exiles does not return
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [{card: Hill Giant, token: true}]}
steps:
  - cast: Palace Jailer
  - {effect: You become the monarch., by: B}
  - expect: [{card: Hill Giant, count: 0}]
---
title: Palace Jailer's exile outlasts the Jailer
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Palace Jailer
  - {effect: Destroy target creature., targets: [Palace Jailer]}
  - expect: [{card: Hill Giant, zone: exile}]
  - {effect: You become the monarch., by: B}
  - expect: [{card: Hill Giant, player: B}]
---
title: Metzali can destroy an attacker that was removed from combat
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: ["Metzali, Tower of Triumph", Spires of Orazca]}
steps:
  - attack: [Hill Giant]
  - {activate: Spires of Orazca, ability: "{T}: Untap", targets: [Hill Giant]}
  - {activate: "Metzali, Tower of Triumph", ability: "{2}{W}"}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Phasing in does not trigger Portcullis
mana: enough
players:
  A: {battlefield: [Portcullis, 2 Grizzly Bears, Hill Giant]}
steps:
  - {effect: Target creature phases out., targets: [Hill Giant]}
  - at: turn 3 main1
  - expect: [{card: Hill Giant}, {triggered: Portcullis, count: 0}]
---
title: Psychogenic Probe sees an empty library shuffled
mana: enough
players:
  A: {battlefield: [Psychogenic Probe], hand: [Rampant Growth], library: []}
steps:
  - cast: Rampant Growth
  - resolve: all
  - expect: [{player: A, life: 18}]
---
title: Quarry Hauler chooses for each kind of counter
mana: enough
players:
  A: {battlefield: [{card: Craw Wurm, counters: {-1/-1: 2, charge: 1}}], hand: [Quarry Hauler], choices: [Craw Wurm, remove, put]}
steps:
  - cast: Quarry Hauler
  - resolve: all
  - expect: [{card: Craw Wurm, counters: {-1/-1: 1, charge: 2}}]
---
title: Remorseless Punishment is repeated on the same player
mana: enough
players:
  A: {hand: [Remorseless Punishment]}
  B: {}
  C: {}
steps:
  - {cast: Remorseless Punishment, targets: [C]}
  - resolve: all
  - expect: [{player: C, life: 10}, {player: B, life: 20}]
---
title: One card is not enough to discard for Remorseless Punishment
mana: enough
players:
  A: {hand: [Remorseless Punishment]}
  B: {hand: [Forest], choices: [yes, yes]}
steps:
  - {cast: Remorseless Punishment, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 10}, {card: Forest, zone: hand}]
---
title: Reversal of Fortune's copy needs a target
mana: enough
players:
  A: {battlefield: [Guttersnipe], hand: [Reversal of Fortune], choices: [Shatter]}
  B: {hand: [Shatter]}
steps:
  - {cast: Reversal of Fortune, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Shatter, zone: hand, count: 1}]
---
title: An old charm is a modal spell for Riku
mana: enough
players:
  A: {battlefield: [Riku of Many Paths], hand: [Healing Salve], choices: [mode 3]}
steps:
  - {cast: Healing Salve, modes: [1], targets: [A]}
  - resolve: all
  - expect: [{card: Bird}]
---
title: Rowdy Crew draws and discards with no priority between
mana: enough
players:
  A: {hand: [Rowdy Crew], library: [3 Shock, 9 Forest]}
steps:
  - cast: Rowdy Crew
  - resolve: 2
  - expect: [{card: Shock, zone: graveyard, count: 2}, {card: Rowdy Crew, pt: 5/5}]
---
title: One card type in common is enough for Rowdy Crew
mana: enough
players:
  A: {hand: [Rowdy Crew], library: [Ornithopter, Nyxborn Rollicker, Dryad Arbor, 9 Forest]}
steps:
  - cast: Rowdy Crew
  - resolve: all
  - expect: [{card: Rowdy Crew, pt: 5/5}]
---
title: Secret of Bloodbending waits for a combat phase that is taken
mana: enough
players:
  A: {hand: [Secret of Bloodbending, Moment of Silence]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Secret of Bloodbending, targets: [B]}
  - {at: turn 2 upkeep, cast: Moment of Silence, targets: [B]}
  - at: turn 2 end
  - expect: [{cannot: {attack: [Hill Giant]}}]
  - at: turn 4 attackers
  - expect: [{cites: 723.2}]
---
title: Shadowborn Apostles are sacrificed as the cost
mana: enough
players:
  A: {battlefield: [6 Shadowborn Apostle], library: [Lord of the Pit]}
steps:
  - activate: Shadowborn Apostle
  - expect: [{card: Shadowborn Apostle, zone: graveyard, count: 6}, {card: Lord of the Pit, zone: library}]
---
title: Shapeshifter chooses once in each upkeep
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [{card: Shapeshifter, chose: ["2"]}], choices: [yes, X=5]}
steps:
  - at: main1
  - expect: [{card: Shapeshifter, pt: 5/2}, {triggered: Shapeshifter, count: 1}]
---
title: Skinshifter's mode is chosen as it is activated
mana: enough
players:
  A: {battlefield: [Skinshifter]}
steps:
  - {activate: Skinshifter, modes: [3]}
  - resolve: all
  - expect: [{card: Skinshifter, pt: 0/8, is: Plant, isNot: Human}]
---
title: Skinshifter keeps its other card types
mana: enough
players:
  A: {battlefield: [Skinshifter, Liquimetal Coating]}
steps:
  - {activate: Liquimetal Coating, targets: [Skinshifter]}
  - {activate: Skinshifter, modes: [1]}
  - resolve: all
  - expect: [{card: Skinshifter, pt: 4/4, is: [Artifact, Rhino]}]
---
title: Skyship Weatherlight may find nothing
mana: enough
players:
  A: {hand: [Skyship Weatherlight], library: [Hill Giant, Forest], choices: [done]}
steps:
  - cast: Skyship Weatherlight
  - resolve: all
  - expect: [{zone: exile, count: 0}]
---
title: Sleight of Mind needs no colour word in its target
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Sleight of Mind], choices: [red, blue]}
steps:
  - {cast: Sleight of Mind, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, is: red}, {card: Sleight of Mind, zone: graveyard}]
---
title: Each Stalking Leonin has its own opponent
mana: enough
players:
  A: {hand: [{card: Stalking Leonin, id: first}, {card: Stalking Leonin, id: second}], choices: [C, B]}
  B: {battlefield: [Hill Giant]}
  C: {}
steps:
  - cast: first
  - cast: second
  - {at: turn 2, attack: [{card: Hill Giant, defender: A}]}
  - {activate: first, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant}]
  - {activate: second, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Summoner's Egg turns a card up in exile, which triggers nothing
mana: enough
players:
  A: {hand: [Summoner's Egg, Skinthinner], choices: [Skinthinner]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Summoner's Egg
  - {effect: Destroy target creature., targets: [Summoner's Egg]}
  - resolve: all
  - expect: [{card: Skinthinner}, {card: Hill Giant}]
---
title: A creature dies before Lisette's counter can save it
mana: enough
players:
  A: {battlefield: ["Lisette, Dean of the Root", Child of Night], choices: [yes]}
  B: {battlefield: [Llanowar Elves]}
steps:
  - attack: [Child of Night]
  - block: [{card: Llanowar Elves, attacker: Child of Night}]
  - at: main2
  - expect: [{card: Child of Night, zone: graveyard}, {card: "Lisette, Dean of the Root", pt: 5/5}]
---
title: Valki keeps a boost as he becomes a copy
mana: enough
players:
  A: {hand: [{card: "Valki, God of Lies", id: Valki}, Giant Growth]}
  B: {hand: [Hill Giant]}
steps:
  - cast: "Valki, God of Lies"
  - {cast: Giant Growth, targets: [Valki]}
  - {activate: Valki, x: 4}
  - resolve: all
  - expect: [{card: Hill Giant, player: A, pt: 6/6}]
---
title: Valki can copy one card and then another
mana: enough
players:
  A: {hand: [{card: "Valki, God of Lies", id: Valki}]}
  B: {hand: [Hill Giant]}
  C: {hand: [Grizzly Bears]}
steps:
  - cast: "Valki, God of Lies"
  - {activate: Valki, x: 4}
  - {activate: Valki, x: 2, respond: true}
  - resolve: 1
  - expect: [{card: Grizzly Bears, player: A}]
  - resolve: 1
  - expect: [{card: Hill Giant, player: A}]
---
title: If Valki has left, hands are revealed and nothing is exiled
mana: enough
players:
  A: {hand: ["Valki, God of Lies"]}
  B: {hand: [Hill Giant, Shock]}
steps:
  - cast: "Valki, God of Lies"
  - resolve: 1
  - {cast: Shock, targets: ["Valki, God of Lies"], respond: true}
  - resolve: all
  - expect: [{revealed: Hill Giant}, {card: Hill Giant, zone: hand}]
---
title: Tibalt adds mana though the graveyards are empty
mana: enough
players:
  A: {battlefield: [{card: "Tibalt, Cosmic Impostor", counters: {loyalty: 9}}]}
steps:
  - {activate: "Tibalt, Cosmic Impostor", ability: "-8"}
  - resolve: all
  - expect: [{player: A, mana: "{R}{R}{R}"}]
---
title: Warp World counts tokens, and brings Auras in after creatures
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Holy Strength, attachedTo: Hill Giant}, Treasure], hand: [Warp World], library: [Shock]}
steps:
  - cast: Warp World
  - resolve: all
  - expect: [{card: Hill Giant, pt: 4/5}, {card: Shock, zone: library}]
