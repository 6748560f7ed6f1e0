# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Aminatou's Augury puts a land down after the turn's land play
mana: enough
players:
  A: {hand: [Aminatou's Augury, Island], library: [Forest, 9 Shock], choices: [Forest]}
steps:
  - play: Island
  - cast: Aminatou's Augury
  - resolve: all
  - expect: [{card: Forest}, {card: Island}]
---
title: Autumn's Veil makes a black spell's target illegal
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Autumn's Veil]}
  B: {hand: [Murder]}
steps:
  - {cast: Murder, by: B, targets: [Grizzly Bears]}
  - {cast: Autumn's Veil, respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: Blue Dragon targets one creature once
mana: enough
players:
  A: {hand: [Blue Dragon], choices: [Craw Wurm, Craw Wurm, Craw Wurm]}
  B: {battlefield: [Craw Wurm]}
steps:
  - cast: Blue Dragon
  - resolve: all
  - expect: [{card: Craw Wurm, pt: 3/4}]
---
title: The copy that Breeches makes is not cast
flips: [win]
mana: enough
players:
  A: {battlefield: ["Breeches, the Blastmaker", Treasure, Monastery Swiftspear], hand: [Opt, Shock], choices: [Treasure, no]}
steps:
  - cast: Opt
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {triggered: Monastery Swiftspear, count: 2}]
---
title: An Aura that Cleansing Meditation returns needs something to enchant and does not target it
mana: enough
players:
  A: {hand: [Cleansing Meditation], graveyard: [7 Shock], battlefield: [Nyxborn Courser, {card: Holy Strength, attachedTo: Nyxborn Courser}]}
  B: {battlefield: [Gladecover Scout]}
steps:
  - cast: Cleansing Meditation
  - resolve: all
  - expect: [{card: Holy Strength, attachedTo: Gladecover Scout}]
---
title: The creature stays if Coffin Queen left before her ability resolved
mana: enough
players:
  A: {battlefield: [Coffin Queen], graveyard: [Hill Giant]}
steps:
  - {activate: Coffin Queen, targets: [Hill Giant]}
  - {effect: "Exile target creature.", targets: [Coffin Queen], respond: true}
  - at: turn 3
  - expect: [{card: Hill Giant}]
---
title: Coffin Queen loses track of a creature that has left and come back
mana: enough
players:
  A: {battlefield: [Coffin Queen], graveyard: [Hill Giant], hand: [Cloudshift]}
steps:
  - {activate: Coffin Queen, targets: [Hill Giant]}
  - {cast: Cloudshift, targets: [Hill Giant]}
  - {effect: "Untap all creatures."}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: Any opponent may be asked for the second target of Cuombajj Witches
mana: enough
players:
  A: {battlefield: [Cuombajj Witches], choices: [B, C]}
  B: {choices: [A]}
  C: {choices: [B]}
steps:
  - activate: Cuombajj Witches
  - resolve: all
  - expect: [{player: B, life: 18}, {player: A, life: 20}]
---
title: What Dack takes stays when he leaves
mana: enough
players:
  A: {battlefield: [{card: Dack Fayden, counters: {loyalty: 2}}]}
  B: {battlefield: [Sol Ring]}
steps:
  - {activate: Dack Fayden, ability: "-2", targets: [Sol Ring]}
  - at: turn 3
  - expect: [{card: Sol Ring, player: A}, {card: Dack Fayden, zone: graveyard}]
---
title: Death's Presence uses the last power on the battlefield
mana: enough
players:
  A: {battlefield: [Death's Presence, {card: Hill Giant, counters: {+1/+1: 2}}, Grizzly Bears]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 7/7}]
---
title: Deathmist Raptor may stay in the graveyard
mana: enough
players:
  A: {battlefield: [{card: Exalted Angel, faceDown: true}], graveyard: [Deathmist Raptor], choices: [no]}
steps:
  - {activate: face-down, ability: turn face up}
  - resolve: all
  - expect: [{card: Deathmist Raptor, zone: graveyard}, {triggered: Deathmist Raptor}]
---
title: With Defensive Formation the defender keeps trample damage on the blocker
mana: enough
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Defensive Formation, Grizzly Bears], choices: [{divide: {Grizzly Bears: 6}}]}
steps:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Grizzly Bears, attacker: Colossal Dreadmaw}]
  - at: main2
  - expect: [{player: B, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: Drain Life gains up to the toughness of a damaged creature
mana: enough
players:
  A: {hand: [Drain Life]}
  B: {battlefield: [{card: Hill Giant, damage: 2}]}
steps:
  - {cast: Drain Life, x: 5, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: The library is shuffled though Etrata goes to the command zone
format: commander
mana: enough
players:
  A: {battlefield: [{card: "Etrata, the Silencer", commander: true}, Psychogenic Probe], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: ["Etrata, the Silencer"]
  - at: main2
  - expect: [{card: "Etrata, the Silencer", zone: command}, {player: A, life: 38}]
---
title: The fights of Ezuri's Predation are simultaneous
mana: enough
players:
  A: {hand: [Ezuri's Predation]}
  B: {battlefield: [2 Typhoid Rats, Blood Artist]}
steps:
  - cast: Ezuri's Predation
  - resolve: all
  - expect: [{triggered: Blood Artist, count: 5}]
---
title: Fblthp is shuffled away even if the spell is countered
mana: enough
players:
  A: {battlefield: ["Fblthp, the Lost"], hand: [Giant Growth]}
steps:
  - {cast: Giant Growth, targets: ["Fblthp, the Lost"]}
  - {effect: "Counter target spell.", targets: [Giant Growth], respond: true}
  - resolve: all
  - expect: [{card: "Fblthp, the Lost", zone: library}]
---
title: Finale of Promise casts a card once though it is both targets
mana: enough
players:
  A: {hand: [Finale of Promise], graveyard: [{card: Discovery // Dispersal, id: split}], choices: [yes, Discovery]}
steps:
  - {cast: Finale of Promise, x: 7, targets: [split, split]}
  - resolve: 1
  - expect: [{zone: stack, count: 1}]
---
title: Flamehold Grappler copies a spell that has been countered
mana: enough
players:
  A: {hand: [Flamehold Grappler, Shock], choices: [no]}
steps:
  - cast: Flamehold Grappler
  - {cast: Shock, targets: [B]}
  - {effect: "Counter target spell.", targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Grudge Keeper triggers though the vote removes it
mana: enough
players:
  A: {battlefield: [Grudge Keeper], hand: [Magister of Worth], choices: [condemnation]}
  B: {choices: [grace]}
steps:
  - cast: Magister of Worth
  - resolve: all
  - expect: [{card: Grudge Keeper, zone: graveyard}, {player: B, life: 18}]
---
title: Each Guardian Archon has its own secret
mana: enough
players:
  A: {battlefield: [{card: Guardian Archon, id: one, chose: [B]}, {card: Guardian Archon, id: two, chose: [C]}]}
  B: {hand: [Shock]}
  C: {hand: [Lightning Bolt]}
steps:
  - {activate: two, targets: [two]}
  - resolve: all
  - expect: [{can: {cast: Shock, by: B, targets: [A]}}, {cannot: {cast: Lightning Bolt, by: C, targets: [A]}}]
---
title: A second Hot Pursuit leaves the first creature suspected
mana: enough
players:
  A: {hand: [2 Hot Pursuit], choices: [Hill Giant, Craw Wurm]}
  B: {battlefield: [Hill Giant, Craw Wurm]}
steps:
  - cast: Hot Pursuit
  - cast: Hot Pursuit
  - resolve: all
  - expect: [{has: menace, zone: battlefield, count: 2}]
---
title: Jace Reawakened counts turns afresh in a restarted game
start: turn 9
mana: enough
players:
  A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}], hand: [Jace Reawakened], library: [5 Wastes]}
steps:
  - expect: [{can: {cast: Jace Reawakened}}]
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - at: main1
  - expect: [{card: Jace Reawakened, zone: hand}, {cannot: {cast: Jace Reawakened}}]
---
title: The discards that Kaya asks for are simultaneous
mana: enough
players:
  A: {battlefield: ["Kaya, Ghost Assassin"]}
  B: {hand: [Shock]}
  C: {hand: [Opt]}
steps:
  - {activate: "Kaya, Ghost Assassin", ability: "-2"}
  - resolve: all
  - expect: [{zone: graveyard, count: 2}, {cites: 101.4}]
---
title: Kazuul triggers only for the creatures that attack its controller
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: one}, {card: Grizzly Bears, id: two}, Hill Giant]}
  B: {battlefield: ["Kazuul, Tyrant of the Cliffs"]}
  C: {life: 20}
steps:
  - attack: [{card: one, defender: C}, {card: two, defender: C}, {card: Hill Giant, defender: B}]
  - expect: [{triggered: "Kazuul, Tyrant of the Cliffs", count: 1}]
---
title: A friend of Khorvath's Fury with no hand draws one card
mana: enough
players:
  A: {hand: [Khorvath's Fury], choices: [friend, foe]}
steps:
  - cast: Khorvath's Fury
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Life that is gained in response adds no counters for Lathiel
mana: enough
players:
  A: {battlefield: ["Lathiel, the Bounteous Dawn", Grizzly Bears], choices: [Grizzly Bears, X=2]}
steps:
  - {effect: "You gain 2 life."}
  - {at: end, effect: "You gain 5 life.", respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
title: Liar's Pendulum has the name first and the guess second
mana: enough
players:
  A: {battlefield: [Liar's Pendulum], hand: [Shock], choices: [Shock, yes]}
  B: {choices: [no]}
steps:
  - {activate: Liar's Pendulum, targets: [B]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Library of Leng does nothing about milling
mana: enough
players:
  A: {battlefield: [Library of Leng], library: [Shock, 5 Wastes]}
steps:
  - {effect: "Mill a card."}
  - expect: [{card: Shock, zone: graveyard}]
---
title: Olag does not transform at night for a daybound that it copied
timeOfDay: day
mana: enough
players:
  A: {battlefield: ["Ludevic, Necrogenius"], graveyard: [Tavern Ruffian]}
steps:
  - {activate: "Ludevic, Necrogenius", x: 1}
  - {effect: "It becomes night."}
  - expect: [{card: "Olag, Ludevic's Hubris", pt: 5/5}]
---
title: Lukka can have no more targets than damage
mana: enough
players:
  A: {battlefield: ["Lukka, Bound to Ruin", Llanowar Elves]}
  B: {battlefield: [Hill Giant, Craw Wurm]}
steps:
  - expect: [{can: {activate: "Lukka, Bound to Ruin", ability: "-4", targets: [Hill Giant]}}, {cannot: {activate: "Lukka, Bound to Ruin", ability: "-4", targets: [Hill Giant, Craw Wurm]}}]
---
title: Master Warcraft can't be cast before a second combat
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Master Warcraft, Relentless Assault]}
steps:
  - attack: [Hill Giant]
  - {at: main2, cast: Relentless Assault}
  - at: begin-combat
  - expect: [{cannot: {cast: Master Warcraft}}]
---
title: The exchange of Mister Negative is a gain and a loss
mana: enough
players:
  A: {life: 17, hand: [Mister Negative]}
  B: {life: 10, battlefield: [Rhox Faithmender]}
steps:
  - cast: Mister Negative
  - resolve: all
  - expect: [{player: B, life: 24}, {player: A, life: 10}, {zone: hand, player: A, count: 7}]
---
title: Moonhold has its target whatever is spent
players:
  A: {mana: "{R}{R}{R}", hand: [Moonhold, Forest]}
steps:
  - {cast: Moonhold, targets: [A]}
  - resolve: all
  - expect: [{cannot: {play: Forest}}]
---
title: Mythos of Illuna copies a token as it was made
mana: enough
players:
  A: {hand: [Mythos of Illuna]}
steps:
  - {effect: "Create a 3/3 green Beast creature token."}
  - {effect: "Put a +1/+1 counter on each creature."}
  - {cast: Mythos of Illuna, targets: [Beast]}
  - resolve: all
  - expect: [{card: Beast, pt: 3/3, count: 1}]
---
title: Nahiri counts a creature that wears another player's Equipment
mana: enough
players:
  A: {battlefield: ["Nahiri, Forged in Fury", Hill Giant]}
  B: {battlefield: [{card: Bonesplitter, attachedTo: Hill Giant}]}
steps:
  - attack: [Hill Giant, "Nahiri, Forged in Fury"]
  - expect: [{triggered: "Nahiri, Forged in Fury", count: 1}]
---
title: Nicol Bolas's card can be cast after he has gone
mana: enough
players:
  A: {battlefield: ["Nicol Bolas, God-Pharaoh"]}
  B: {library: [Hill Giant, 9 Wastes]}
steps:
  - {activate: "Nicol Bolas, God-Pharaoh", ability: "+2", targets: [B]}
  - {effect: "Destroy all planeswalkers."}
  - expect: [{can: {cast: Hill Giant, by: A}}]
---
title: Ward does not trigger late when Nowhere to Run leaves
mana: enough
players:
  A: {battlefield: [Nowhere to Run], hand: [Murder]}
  B: {battlefield: [Tolarian Terror]}
steps:
  - {cast: Murder, targets: [Tolarian Terror]}
  - {effect: "Destroy all enchantments.", respond: true}
  - resolve: all
  - expect: [{card: Tolarian Terror, zone: graveyard}, {triggered: Tolarian Terror, count: 0}]
---
title: A borrowed Obzedat comes back to its owner in the borrower's upkeep
mana: enough
players:
  A: {hand: [Threaten]}
  B: {battlefield: ["Obzedat, Ghost Council"]}
steps:
  - {cast: Threaten, targets: ["Obzedat, Ghost Council"]}
  - at: turn 2
  - expect: [{card: "Obzedat, Ghost Council", zone: exile}]
  - at: turn 3
  - expect: [{card: "Obzedat, Ghost Council", player: B}]
---
title: Palace Jailer's prisoner comes back when its controller leaves and another takes the crown
mana: enough
players:
  A: {hand: [Palace Jailer]}
  B: {battlefield: [Hill Giant]}
  C: {life: 20}
steps:
  - cast: Palace Jailer
  - at: turn 2
  - concede: A
  - expect: [{card: Hill Giant, player: B}]
---
title: Pandemonium uses the last power of a creature that has left
mana: enough
players:
  A: {battlefield: [Pandemonium], hand: [Grizzly Bears], choices: [B]}
steps:
  - cast: Grizzly Bears
  - resolve: 1
  - {effect: "Target creature gets +3/-3 until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{player: B, life: 15}]
---
title: The search goes on after Panglacial Wurm is cast
mana: enough
players:
  A: {hand: [Rampant Growth], library: [Panglacial Wurm, 5 Forest], battlefield: [Beast Whisperer], choices: [yes]}
steps:
  - cast: Rampant Growth
  - resolve: 1
  - expect: [{card: Forest, count: 1}, {card: Panglacial Wurm, zone: stack}, {zone: stack, count: 2}, {priority: A}]
---
title: Preacher gains nothing if it was untapped in between
mana: enough
players:
  A: {battlefield: [Preacher]}
  B: {battlefield: [Hill Giant]}
steps:
  - activate: Preacher
  - {effect: "Untap target creature.", targets: [Preacher], respond: true}
  - {effect: "Tap target creature.", targets: [Preacher], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: Psychic Purge does not trigger as a cost
mana: enough
players:
  A: {hand: [Tormenting Voice, Psychic Purge]}
steps:
  - cast: Tormenting Voice
  - resolve: all
  - expect: [{triggered: Psychic Purge, count: 0}, {card: Psychic Purge, zone: graveyard}]
---
title: Qasali Ambusher can be countered
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Counterspell]}
  B: {battlefield: [Forest, Plains], hand: [Qasali Ambusher]}
steps:
  - attack: [Hill Giant]
  - {cast: Qasali Ambusher, by: B, using: free}
  - {cast: Counterspell, targets: [Qasali Ambusher], respond: true}
  - resolve: all
  - expect: [{card: Qasali Ambusher, zone: graveyard}]
---
title: Quartzwood Crasher counts all the damage of unblocked tramplers
mana: enough
players:
  A: {battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Hill Giant]}
steps:
  - attack: [Quartzwood Crasher, Colossal Dreadmaw, Hill Giant]
  - at: main2
  - expect: [{is: token, zone: battlefield, pt: 12/12}]
---
title: Reversal of Fortune casts its copy as it resolves
mana: enough
players:
  A: {hand: [Reversal of Fortune], choices: [Divination, yes]}
  B: {hand: [Divination]}
steps:
  - {cast: Reversal of Fortune, targets: [B]}
  - resolve: 1
  - expect: [{card: Divination, zone: stack}, {card: Divination, zone: hand, player: B}]
---
title: Rift Elemental removes the counter as a cost, and suspend's trigger goes on top
mana: enough
players:
  A: {battlefield: [Rift Elemental], exile: [{card: Rift Bolt, counters: {time: 1}}], choices: [yes, B]}
steps:
  - activate: Rift Elemental
  - expect: [{card: Rift Bolt, zone: exile, counters: {time: 0}}]
  - resolve: 2
  - expect: [{player: B, life: 17}, {card: Rift Elemental, pt: 1/1}]
---
title: Rock Jockey forbids lands only while it is there
mana: enough
players:
  A: {hand: [Rock Jockey, Mountain]}
steps:
  - cast: Rock Jockey
  - resolve: all
  - expect: [{cannot: {play: Mountain}}]
  - {effect: "Destroy all creatures."}
  - expect: [{can: {play: Mountain}}]
---
title: The protection from Samite Elder does not follow a change of colour
mana: enough
players:
  A: {battlefield: [Samite Elder, Grizzly Bears]}
steps:
  - {activate: Samite Elder, targets: [Grizzly Bears]}
  - {effect: "Target creature becomes red.", targets: [Grizzly Bears]}
  - expect: [{card: Samite Elder, has: protection from green, lacks: protection from red}]
---
title: Sanctifier en-Vec exiles what would die together with it
mana: enough
players:
  A: {battlefield: [Sanctifier en-Vec]}
  B: {battlefield: [Hill Giant]}
steps:
  - {effect: "Destroy all creatures."}
  - expect: [{card: Hill Giant, zone: exile}, {card: Sanctifier en-Vec, zone: graveyard}]
---
title: Nobody fights for Savage Punch if one target is illegal
mana: enough
players:
  A: {battlefield: [Craw Wurm], hand: [Savage Punch]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Savage Punch, targets: [Craw Wurm, Hill Giant]}
  - {effect: "Target creature gains hexproof until end of turn.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 0}, {card: Craw Wurm, damage: 0, pt: 8/6}]
---
title: Every player votes for Selvala's Stampede
mana: enough
players:
  A: {hand: [Selvala's Stampede], library: [3 Hill Giant]}
steps:
  - cast: Selvala's Stampede
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}]
---
title: Spider-Verse spares a Spider and one other legend of its name
mana: enough
players:
  A: {battlefield: [Spider-Verse, "Isamaru, Hound of Konda"]}
steps:
  - {effect: "Create a token that's a copy of target creature, except it's a Spider in addition to its other types.", targets: ["Isamaru, Hound of Konda"]}
  - expect: [{card: "Isamaru, Hound of Konda", count: 2}]
---
title: Sunken Palace's copy of an Aura can have a new target
players:
  A: {battlefield: [Sunken Palace, Grizzly Bears, Hill Giant], mana: "{U}{U}", graveyard: [7 Shock], hand: [Flight], choices: [yes, Hill Giant]}
steps:
  - {activate: Sunken Palace, ability: "{1}{U}"}
  - {cast: Flight, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, has: flying}, {card: Grizzly Bears, has: flying}]
---
title: Tahngarth with menace can't be blocked
mana: enough
players:
  A: {battlefield: ["Tahngarth, First Mate", Goblin War Drums]}
  B: {battlefield: [Hill Giant, Craw Wurm]}
steps:
  - attack: ["Tahngarth, First Mate"]
  - expect: [{cannot: {block: [{card: Hill Giant, attacker: "Tahngarth, First Mate"}]}}, {cannot: {block: [{card: Hill Giant, attacker: "Tahngarth, First Mate"}, {card: Craw Wurm, attacker: "Tahngarth, First Mate"}]}}]
---
title: Each use of The Chain Veil gives one more activation
mana: enough
players:
  A: {battlefield: [The Chain Veil, Jace Beleren]}
steps:
  - activate: The Chain Veil
  - {effect: "Untap all artifacts."}
  - activate: The Chain Veil
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 9}}, {cannot: {activate: Jace Beleren}}]
---
title: The Eternal Wanderer can choose a creature with hexproof
mana: enough
players:
  A: {battlefield: [The Eternal Wanderer], choices: [Gladecover Scout]}
  B: {battlefield: [Craw Wurm, Gladecover Scout]}
steps:
  - {activate: The Eternal Wanderer, ability: "-4"}
  - resolve: all
  - expect: [{card: Gladecover Scout}, {card: Craw Wurm, zone: graveyard}]
---
title: Touch of the Eternal gains the difference
start: turn 1 upkeep
mana: enough
players:
  A: {life: 1, battlefield: [Touch of the Eternal, Rhox Faithmender, 3 Plains]}
steps:
  - at: main1
  - expect: [{player: A, life: 9}]
---
title: The copies of Twinning Staff are not cast
mana: enough
players:
  A: {battlefield: [Twinning Staff, Monastery Swiftspear], hand: [Shock], choices: [no, no]}
steps:
  - {cast: Shock, targets: [B]}
  - {activate: Twinning Staff, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 14}, {triggered: Monastery Swiftspear, count: 1}]
---
title: Vesuvan Doppelganger copies a flipped card unflipped
mana: enough
players:
  A: {hand: [Vesuvan Doppelganger], choices: [yes, Kenzo the Hardhearted]}
  B: {battlefield: [Kenzo the Hardhearted]}
steps:
  - cast: Vesuvan Doppelganger
  - resolve: all
  - expect: [{card: Bushi Tenderfoot, player: A, is: blue, pt: 1/1}]
---
title: Xanathar allows an alternative cost
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: ["Xanathar, Guild Kingpin"]}
  B: {library: [Mulldrifter, 9 Wastes]}
steps:
  - {at: main1, cast: Mulldrifter, by: A, using: evoke}
  - resolve: all
  - expect: [{card: Mulldrifter, zone: graveyard}, {zone: hand, player: A, count: 2}]
---
title: The spell that Yennett casts can remove a blocker
mana: enough
players:
  A: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Lightning Bolt, 9 Wastes], choices: [yes, Storm Crow]}
  B: {battlefield: [Storm Crow]}
steps:
  - attack: ["Yennett, Cryptic Sovereign"]
  - resolve: all
  - expect: [{card: Storm Crow, zone: graveyard}]
---
title: The library is shuffled though Yidaro has left the graveyard
mana: enough
players:
  A: {hand: ["Yidaro, Wandering Monster"], battlefield: [Psychogenic Probe]}
steps:
  - {activate: "Yidaro, Wandering Monster", ability: cycling}
  - {effect: "Exile all graveyards.", respond: true}
  - resolve: all
  - expect: [{card: "Yidaro, Wandering Monster", zone: exile}, {player: A, life: 18}]
---
title: Yurlok takes the life as the mana is lost, with no stack
players:
  A: {battlefield: [Yurlok of Scorch Thrash, Forest]}
steps:
  - activate: Yurlok of Scorch Thrash
  - at: begin-combat
  - expect: [{player: A, life: 17}, {player: B, life: 17}, {triggered: Yurlok of Scorch Thrash, count: 0}]
---
title: Master Thief takes nothing if it changed hands in between
mana: enough
players:
  A: {hand: [Master Thief]}
  B: {battlefield: [Sol Ring]}
steps:
  - cast: Master Thief
  - resolve: 1
  - {effect: "Gain control of target creature.", by: B, targets: [Master Thief], respond: true}
  - {effect: "Gain control of target creature.", by: A, targets: [Master Thief], respond: true}
  - resolve: all
  - expect: [{card: Sol Ring, player: B}]
---
title: Preacher works if it was untapped before it was activated
mana: enough
players:
  A: {battlefield: [{card: Preacher, tapped: true}]}
  B: {battlefield: [Hill Giant]}
steps:
  - {effect: "Untap all creatures."}
  - activate: Preacher
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
