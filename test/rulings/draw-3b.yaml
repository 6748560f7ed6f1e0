# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Nobody loses to Alchemist's Gambit if its turn is skipped
mana: enough
players:
  A: {hand: [Alchemist's Gambit], battlefield: [Ugin's Nexus]}
steps:
  - cast: Alchemist's Gambit
  - at: turn 5
  - expect: [{player: A, lost: false}]
---
title: A card that Alhammarret names can still be put onto the battlefield
mana: enough
players:
  A: {hand: ["Alhammarret, High Arbiter"], choices: [Hill Giant]}
  B: {hand: [Hill Giant]}
steps:
  - cast: "Alhammarret, High Arbiter"
  - at: turn 2
  - expect: [{cannot: {cast: Hill Giant}}]
  - {effect: "Put a creature card from your hand onto the battlefield."}
  - expect: [{card: Hill Giant}]
---
title: All Hallow's Eve returns each creature to its owner
mana: enough
players:
  A: {hand: [All Hallow's Eve], graveyard: [Grizzly Bears]}
  B: {graveyard: [Hill Giant]}
steps:
  - cast: All Hallow's Eve
  - at: turn 5
  - expect: [{card: Grizzly Bears, player: A}, {card: Hill Giant, player: B}]
---
title: Anya is saved by damage that her opponent takes at the same time
mana: enough
players:
  A: {battlefield: ["Anya, Merciless Angel"]}
  B: {life: 12}
steps:
  - {effect: "~ deals 8 damage to each creature and each player."}
  - expect: [{card: "Anya, Merciless Angel", pt: 7/7}]
---
title: Tapped creatures fight in Arena
mana: enough
players:
  A: {battlefield: [Arena, {card: Hill Giant, tapped: true}]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
steps:
  - activate: Arena
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Bell Borca's land needs a land play
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: ["Bell Borca, Spectral Sergeant"], library: [Forest, 9 Shock], hand: [Island]}
steps:
  - {at: main1, play: Island}
  - expect: [{cannot: {play: Forest}}]
---
title: Bioshift moves nothing between different players' creatures
mana: enough
players:
  A: {hand: [Bioshift], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], choices: [X=2]}
steps:
  - {cast: Bioshift, targets: [Grizzly Bears, Hill Giant]}
  - {effect: "Gain control of target creature.", by: B, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 3/3}]
---
title: An Aura that is an artifact can be moved with Bludgeon Brawl's equip
mana: enough
players:
  A: {battlefield: [Bludgeon Brawl, Grizzly Bears, Hill Giant, {card: Holy Strength, attachedTo: Grizzly Bears}]}
steps:
  - {effect: "Target permanent becomes an artifact in addition to its other types.", targets: [Holy Strength]}
  - {activate: Holy Strength, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: Two Boreal Outriders give two counters for one snow mana
players:
  A: {battlefield: [2 Boreal Outrider, Snow-Covered Forest], hand: [Llanowar Elves]}
steps:
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{card: Llanowar Elves, pt: 3/3}]
---
title: Breena's attacker draws though no creature gets the counters
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {life: 30}
  C: {battlefield: ["Breena, the Demagogue"]}
steps:
  - attack: [{card: Hill Giant, defender: B}]
  - {effect: "Destroy target creature.", targets: ["Breena, the Demagogue"], respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Bruna takes no Aura that enchants lands
mana: enough
players:
  A: {battlefield: ["Bruna, Light of Alabaster", Forest, {card: Wild Growth, attachedTo: Forest}], hand: [Utopia Sprawl, Holy Strength], choices: [Wild Growth, Holy Strength, Utopia Sprawl]}
steps:
  - attack: ["Bruna, Light of Alabaster"]
  - resolve: all
  - expect: [{card: Wild Growth, attachedTo: Forest}, {card: Utopia Sprawl, zone: hand}]
---
title: Calamity may copy two different riders
mana: enough
players:
  A: {battlefield: ["Calamity, Galloping Inferno", Grizzly Bears, Hill Giant], choices: [Grizzly Bears, Hill Giant, Grizzly Bears, Hill Giant]}
steps:
  - {activate: "Calamity, Galloping Inferno"}
  - attack: ["Calamity, Galloping Inferno"]
  - resolve: all
  - expect: [{card: Grizzly Bears, is: token, count: 1}, {card: Hill Giant, is: token, count: 1}]
---
title: An animated Desert deals Camel no combat damage
mana: enough
players:
  A: {battlefield: [Camel]}
  B: {battlefield: [Desert, Living Plane]}
steps:
  - attack: [Camel]
  - block: [{card: Desert, attacker: Camel}]
  - at: main2
  - expect: [{card: Camel, damage: 0}]
---
title: Cobra Trap needs a permanent that was destroyed
players:
  A: {hand: [Revoke Existence, Disenchant], mana: "{W}{W}{W}{W}"}
  B: {battlefield: [Forest, {card: Glorious Anthem, id: one}, {card: Glorious Anthem, id: two}], hand: [Cobra Trap]}
steps:
  - {cast: Revoke Existence, targets: [one]}
  - resolve: all
  - expect: [{cannot: {cast: Cobra Trap, by: B}}]
  - {cast: Disenchant, targets: [two]}
  - resolve: all
  - expect: [{can: {cast: Cobra Trap, by: B}}]
---
title: Every player shuffles for Collective Voyage
mana: enough
players:
  A: {hand: [Collective Voyage], battlefield: [Psychogenic Probe]}
steps:
  - cast: Collective Voyage
  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 18}]
---
title: A spell can be cast in response to Conjurer's Ban
mana: enough
players:
  A: {hand: [Conjurer's Ban], choices: [Shock]}
  B: {hand: [Shock]}
steps:
  - cast: Conjurer's Ban
  - expect: [{can: {cast: Shock, by: B}}]
  - resolve: all
  - expect: [{cannot: {cast: Shock, by: B}}]
---
title: Cosmic Intervention returns no token, and an Aura without targeting
mana: enough
players:
  A: {hand: [Cosmic Intervention], battlefield: [{card: Grizzly Bears, token: true}, {card: Holy Strength, attachedTo: Grizzly Bears}]}
  B: {battlefield: [Gladecover Scout]}
steps:
  - cast: Cosmic Intervention
  - {effect: "Destroy target creature.", targets: [Grizzly Bears]}
  - at: turn 2
  - expect: [{card: Grizzly Bears, count: 0}, {card: Holy Strength, attachedTo: Gladecover Scout}]
---
title: Crafty Cutpurse comes before Anointed Procession
mana: enough
players:
  A: {hand: [Crafty Cutpurse]}
  B: {battlefield: [Anointed Procession], choices: [Anointed Procession]}
steps:
  - cast: Crafty Cutpurse
  - {effect: "Create a Treasure token.", by: B}
  - expect: [{card: Treasure, count: 1, player: A}]
---
title: Creeping Dread ignores supertypes
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Creeping Dread], hand: [Karakas]}
  B: {hand: ["Isamaru, Hound of Konda"]}
steps:
  - at: main1
  - expect: [{player: B, life: 20}, {zone: graveyard, count: 2}]
---
title: Dawn of the Dead loses track of a creature that blinks
start: turn 1 upkeep
mana: enough
players:
  A: {battlefield: [Dawn of the Dead], graveyard: [Hill Giant], hand: [Cloudshift]}
steps:
  - {at: main1, cast: Cloudshift, targets: [Hill Giant]}
  - at: turn 2
  - expect: [{card: Hill Giant}]
---
title: Dawnhand Dissident's creatures keep their timing
mana: enough
players:
  A: {battlefield: [Dawnhand Dissident, {card: Wall of Stone, counters: {-1/-1: 1}}], graveyard: [Hill Giant], choices: [Wall of Stone]}
steps:
  - {activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Hill Giant]}
  - resolve: all
  - expect: [{can: {cast: Hill Giant}}]
  - at: end
  - expect: [{cannot: {cast: Hill Giant}}]
---
title: X is 0 for a spell that Demon of Fate's Design pays with life
mana: enough
players:
  A: {battlefield: [Demon of Fate's Design], hand: [The Meathook Massacre]}
steps:
  - expect: [{can: {cast: The Meathook Massacre, using: alternative}}, {cannot: {cast: The Meathook Massacre, using: alternative, x: 1}}]
---
title: Distended Mindbender takes one card if only one fits
mana: enough
players:
  A: {hand: [Distended Mindbender]}
  B: {hand: [Forest, Craw Wurm]}
steps:
  - cast: Distended Mindbender
  - resolve: all
  - expect: [{card: Craw Wurm, zone: graveyard}, {card: Forest, zone: hand}]
---
title: Duplicant follows a defining ability and no other
mana: enough
players:
  A: {hand: [2 Duplicant], choices: [Crusader of Odric, Death's Shadow]}
  B: {life: 5, battlefield: [Crusader of Odric, Death's Shadow, 2 Grizzly Bears]}
steps:
  - cast: Duplicant
  - cast: Duplicant
  - resolve: all
  - expect: [{card: Duplicant, pt: 2/2}, {card: Duplicant, pt: 13/13}]
---
title: A spell from Emergent Ultimatum can target it
mana: enough
players:
  A: {hand: [Emergent Ultimatum], library: [Dismiss, Shock], choices: [Dismiss, Shock, Dismiss]}
  B: {choices: [Shock]}
steps:
  - cast: Emergent Ultimatum
  - resolve: all
  - expect: [{card: Dismiss, zone: graveyard}, {zone: hand, player: A, count: 0}]
---
title: Eon Hub leaves no upkeep to trigger in
mana: enough
players:
  A: {battlefield: [Eon Hub, Phyrexian Arena]}
steps:
  - at: turn 3
  - expect: [{player: A, life: 20}, {zone: hand, player: A, count: 1}]
---
title: The spell that would destroy a masked permanent destroys the Mask
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Hill Giant, Karmic Justice]}
  B: {hand: [Murder], battlefield: [Swamp]}
steps:
  - {activate: "Estrid, the Masked", ability: "-1", targets: [Hill Giant]}
  - {cast: Murder, by: B, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant}, {triggered: Karmic Justice, count: 1}]
---
title: Estrid does not untap a mere enchantment
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", {card: Nyxborn Courser, tapped: true}, {card: Forest, tapped: true}, {card: Wild Growth, attachedTo: Forest}]}
steps:
  - {activate: "Estrid, the Masked", ability: "+2"}
  - resolve: all
  - expect: [{card: Nyxborn Courser, tapped: true}, {card: Forest, tapped: false}]
---
title: Ever-Watching Threshold draws for each attacking opponent
format: two-headed-giant
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Craw Wurm]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Ever-Watching Threshold]}
  D: {}
steps:
  - attack: [{card: Grizzly Bears, defender: C}, {card: Craw Wurm, defender: C}, {card: Hill Giant, defender: C}]
  - resolve: all
  - expect: [{zone: hand, player: C, count: 2}]
---
title: Farrel's Mantle kills a blocker before combat damage
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Llanowar Elves, {card: Farrel's Mantle, attachedTo: Grizzly Bears}], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: [Grizzly Bears, Llanowar Elves]
  - block: [{card: Hill Giant, attacker: Llanowar Elves}]
  - at: main2
  - expect: [{card: Llanowar Elves}, {card: Hill Giant, zone: graveyard}, {player: B, life: 20}]
---
title: Fblthp does not trigger in a graveyard
mana: enough
players:
  A: {graveyard: ["Fblthp, the Lost"], hand: [Raise Dead]}
steps:
  - {cast: Raise Dead, targets: ["Fblthp, the Lost"]}
  - resolve: all
  - expect: [{card: "Fblthp, the Lost", zone: hand}]
---
title: A later change of control beats Fealty to the Realm whoever is the monarch
mana: enough
players:
  A: {hand: [Fealty to the Realm]}
  B: {battlefield: [Wall of Stone]}
  C: {life: 20}
steps:
  - {cast: Fealty to the Realm, targets: [Wall of Stone]}
  - {effect: "Gain control of target creature until end of turn.", by: B, targets: [Wall of Stone]}
  - {effect: "You become the monarch.", by: C}
  - expect: [{card: Wall of Stone, player: B}]
  - at: turn 2
  - expect: [{card: Wall of Stone, player: C}]
---
title: Firesong and Sunspeaker ignores a cycling trigger
mana: enough
players:
  A: {battlefield: [Firesong and Sunspeaker], hand: [Renewed Faith]}
steps:
  - activate: Renewed Faith
  - resolve: all
  - expect: [{player: A, life: 22}, {triggered: Firesong and Sunspeaker, count: 0}]
---
title: A creature that Fraying Omnipotence takes has seen the discards
mana: enough
players:
  A: {hand: [Fraying Omnipotence], battlefield: [Fell Specter]}
  B: {hand: [2 Shock]}
steps:
  - cast: Fraying Omnipotence
  - resolve: all
  - expect: [{card: Fell Specter, zone: graveyard}, {player: B, life: 8}]
---
title: Gideon's Triumph spares a creature that entered attacking
mana: enough
players:
  A: {battlefield: ["Kari Zev, Skyship Raider"], choices: [Ragavan]}
  B: {hand: [Gideon's Triumph]}
steps:
  - attack: ["Kari Zev, Skyship Raider"]
  - {cast: Gideon's Triumph, by: B, targets: [A]}
  - resolve: all
  - expect: [{card: Ragavan}, {card: "Kari Zev, Skyship Raider", zone: graveyard}]
---
title: Glamerdye must change a word to another
mana: enough
players:
  A: {hand: [Glamerdye], battlefield: [White Knight], choices: [black, black]}
steps:
  - {cast: Glamerdye, targets: [White Knight]}
  - resolve: all
  - expect: [{card: White Knight, lacks: protection from black}]
---
title: Tokens count for Glimpse of Tomorrow and are not among what it reveals
stack: [{cast: Glimpse of Tomorrow, by: A}]
mana: enough
players:
  A: {battlefield: [3 Treasure], library: [4 Forest]}
steps:
  - resolve: all
  - expect: [{card: Forest, count: 3}]
---
title: Goblin Flectomancer changes no target if one can't be changed
mana: enough
players:
  A: {hand: [Prey Upon], battlefield: [Craw Wurm]}
  B: {battlefield: [Goblin Flectomancer, Grizzly Bears, Hill Giant], choices: [yes, Hill Giant]}
steps:
  - {cast: Prey Upon, targets: [Craw Wurm, Grizzly Bears]}
  - {activate: Goblin Flectomancer, targets: [Prey Upon], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]
---
title: Two of Hazoret's Undying Fury cost one untap step
mana: enough
players:
  A: {hand: [2 Hazoret's Undying Fury], battlefield: [{card: Forest, tapped: true}]}
steps:
  - cast: Hazoret's Undying Fury
  - cast: Hazoret's Undying Fury
  - at: turn 3
  - expect: [{card: Forest, tapped: true}]
  - at: turn 5
  - expect: [{card: Forest, tapped: false}]
---
title: Hedonist's Trove allows a land beside its one spell
mana: enough
players:
  A: {hand: [Hedonist's Trove]}
  B: {graveyard: [Forest, Grizzly Bears, Hill Giant]}
steps:
  - cast: Hedonist's Trove
  - {cast: Grizzly Bears, by: A}
  - resolve: all
  - expect: [{can: {play: Forest, by: A}}, {cannot: {cast: Hill Giant, by: A}}]
---
title: Hundred-Battle Veteran keeps its timing
mana: enough
players:
  A: {graveyard: [Hundred-Battle Veteran]}
steps:
  - expect: [{can: {cast: Hundred-Battle Veteran}}]
  - at: end
  - expect: [{cannot: {cast: Hundred-Battle Veteran}}]
---
title: Exert and Imaginary Threats use up the same untap step
mana: enough
players:
  A: {battlefield: [Glory-Bound Initiate], choices: [yes]}
  B: {hand: [Imaginary Threats]}
steps:
  - {cast: Imaginary Threats, by: B, targets: [A]}
  - attack: [Glory-Bound Initiate]
  - at: turn 3
  - expect: [{card: Glory-Bound Initiate, tapped: true}]
  - at: turn 5
  - expect: [{card: Glory-Bound Initiate, tapped: false}]
---
title: Infinite Authority gives a counter for each creature
mana: enough
players:
  A: {battlefield: [Camel, {card: Infinite Authority, attachedTo: Camel}]}
  B: {battlefield: [{card: Ornithopter, id: one}, {card: Ornithopter, id: two}]}
steps:
  - attack: [Camel]
  - block: [{card: one, attacker: Camel}, {card: two, attacker: Camel}]
  - at: turn 2
  - expect: [{card: Camel, pt: 2/3}]
---
title: Intet's card can't be played once Intet has left
mana: enough
players:
  A: {battlefield: ["Intet, the Dreamer"], library: [{card: Hill Giant, id: giant}, 9 Wastes], choices: [yes]}
steps:
  - attack: ["Intet, the Dreamer"]
  - at: main2
  - expect: [{can: {cast: giant}}]
  - {effect: "Destroy all creatures."}
  - expect: [{cannot: {cast: giant}}]
---
title: A copy of Jace's token also starts with one loyalty
mana: enough
players:
  A: {hand: ["Jace, Mirror Mage"], choices: [yes]}
steps:
  - cast: "Jace, Mirror Mage"
  - {effect: "Create a token that's a copy of target token."}
  - expect: [{card: "Jace, Mirror Mage", is: token, isNot: Legendary, counters: {loyalty: 1}, count: 2}]
---
title: Ragavan may attack another player than Kari Zev does
mana: enough
players:
  A: {battlefield: ["Kari Zev, Skyship Raider"], choices: [C]}
  B: {life: 20}
  C: {life: 20}
steps:
  - attack: [{card: "Kari Zev, Skyship Raider", defender: B}]
  - at: main2
  - expect: [{player: B, life: 19}, {player: C, life: 18}]
---
title: Lifeblood Hydra uses its power as it died
mana: enough
players:
  A: {battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 3}}]}
steps:
  - {effect: "Destroy all creatures."}
  - resolve: all
  - expect: [{player: A, life: 23}, {zone: hand, player: A, count: 3}]
---
title: Triggers wait until Magus of the Balance is done
mana: enough
players:
  A: {battlefield: [Magus of the Balance]}
  B: {battlefield: [Doomed Traveler]}
steps:
  - activate: Magus of the Balance
  - resolve: all
  - expect: [{card: Spirit, count: 1}]
---
title: March from Velis Vel copies what a Clone copied
mana: enough
players:
  A: {hand: [March from Velis Vel], battlefield: [Desert, {card: Clone, id: clone, chose: [Hill Giant]}], choices: [Desert]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: March from Velis Vel, targets: [clone]}
  - resolve: all
  - expect: [{card: Hill Giant, has: haste, count: 1}]
---
title: March of Reckless Joy's two cards are picked as they are played
mana: enough
players:
  A: {hand: [March of Reckless Joy], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
steps:
  - {cast: March of Reckless Joy, x: 3}
  - cast: Craw Wurm
  - cast: Hill Giant
  - resolve: all
  - expect: [{cannot: {cast: Grizzly Bears}}, {card: Craw Wurm}, {card: Hill Giant}]
---
title: Meandering Towershell does not trigger as it comes back
mana: enough
players:
  A: {battlefield: [Meandering Towershell]}
steps:
  - attack: [Meandering Towershell]
  - at: turn 3 main2
  - expect: [{player: B, life: 15}, {triggered: Meandering Towershell, ability: Whenever, count: 1}]
---
title: Mindblade Render triggers on one opponent's Warrior hitting another
mana: enough
players:
  A: {battlefield: [Elvish Warrior]}
  B: {life: 20}
  C: {battlefield: [Mindblade Render]}
steps:
  - attack: [{card: Elvish Warrior, defender: B}]
  - at: main2
  - expect: [{player: C, life: 19}, {zone: hand, player: C, count: 1}]
---
title: What Mystic Reflection makes has the entering abilities of the original
mana: enough
players:
  A: {battlefield: [Kalonian Hydra], hand: [Mystic Reflection, Llanowar Elves]}
steps:
  - {cast: Mystic Reflection, targets: [Kalonian Hydra]}
  - cast: Llanowar Elves
  - resolve: all
  - expect: [{card: Kalonian Hydra, pt: 4/4, count: 2}]
---
title: The copies of Nacatl War-Pride attack past Silent Arbiter, and whom their controller likes
mana: enough
players:
  A: {battlefield: [Nacatl War-Pride], choices: [C]}
  B: {battlefield: [{card: Silent Arbiter, tapped: true}]}
  C: {life: 20}
steps:
  - attack: [{card: Nacatl War-Pride, defender: B}]
  - at: main2
  - expect: [{player: B, life: 17}, {player: C, life: 17}]
---
title: Nahiri's card keeps its timing
mana: enough
players:
  A: {battlefield: ["Nahiri, Forged in Fury", {card: Bonesplitter, attachedTo: "Nahiri, Forged in Fury"}], library: [Hill Giant, 9 Wastes]}
steps:
  - attack: ["Nahiri, Forged in Fury"]
  - resolve: all
  - expect: [{cannot: {cast: Hill Giant}}]
  - at: main2
  - expect: [{can: {cast: Hill Giant}}, {cannot: {cast: Hill Giant, using: free}}]
---
title: Null Chamber asks a chosen opponent without targeting
mana: enough
players:
  A: {hand: [Null Chamber, Opt], choices: [C, Shock]}
  B: {choices: [Hill Giant]}
  C: {battlefield: [Leyline of Sanctity], choices: [Opt]}
steps:
  - cast: Null Chamber
  - resolve: all
  - expect: [{cannot: {cast: Opt}}]
---
title: Two Oaths of Teferi give two activations
mana: enough
players:
  A: {battlefield: [Mirror Gallery, 2 Oath of Teferi, Jace Beleren]}
steps:
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{cannot: {activate: Jace Beleren}}]
---
title: Outlaw Stitcher counts itself and a spell that is still on the stack
mana: enough
players:
  A: {hand: [Opt, Outlaw Stitcher, Shock]}
steps:
  - cast: Opt
  - cast: Outlaw Stitcher
  - resolve: 1
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - expect: [{card: Zombie Rogue, pt: 6/6}]
---
title: Outmaneuver works when the blocker has gone
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Outmaneuver]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}]
  - {cast: Outmaneuver, x: 1, targets: [Hill Giant]}
  - {effect: "Destroy target creature.", targets: [Grizzly Bears]}
  - at: main2
  - expect: [{player: B, life: 17}]
---
title: Under Overwhelming Splendor a land makes mana and an Elf does not
mana: enough
players:
  A: {battlefield: [Forest, Llanowar Elves]}
  B: {battlefield: [{card: Overwhelming Splendor, attachedTo: A}]}
steps:
  - expect: [{can: {activate: Forest}}, {cannot: {activate: Llanowar Elves}}]
---
title: Panoptic Projektor does not double a replacement effect
mana: enough
players:
  A: {battlefield: [Panoptic Projektor, {card: Hooded Hydra, faceDown: true}]}
steps:
  - {activate: face-down, ability: turn face up}
  - resolve: all
  - expect: [{card: Hooded Hydra, pt: 5/5}]
---
title: New Advisors can be tapped for Persistent Petitioners
mana: enough
players:
  A: {battlefield: [{card: Persistent Petitioners, count: 4, new: true}]}
steps:
  - expect: [{can: {activate: Persistent Petitioners, ability: Tap four}}, {cannot: {activate: Persistent Petitioners, ability: "{1}"}}]
---
title: The life for Phyrexian Purge is not given back
mana: enough
players:
  A: {hand: [Phyrexian Purge]}
  B: {battlefield: [Grizzly Bears, Hill Giant], hand: [Counterspell]}
steps:
  - {cast: Phyrexian Purge, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Counterspell, by: B, targets: [Phyrexian Purge], respond: true}
  - resolve: all
  - expect: [{player: A, life: 14}]
---
title: Prototype Portal's token has the entering trigger
mana: enough
players:
  A: {hand: [Prototype Portal, Ichor Wellspring], choices: [yes, Ichor Wellspring]}
steps:
  - cast: Prototype Portal
  - activate: Prototype Portal
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Queen Kayla's cards enter together
mana: enough
players:
  A: {battlefield: [Queen Kayla bin-Kroog], hand: [Soul Warden, Auriok Champion, Gray Ogre], choices: [Soul Warden, Auriok Champion, Gray Ogre]}
steps:
  - activate: Queen Kayla bin-Kroog
  - resolve: all
  - expect: [{player: A, life: 24}]
---
title: Reversal of Fortune's copy obeys a ban on its caster
mana: enough
players:
  A: {hand: [Reversal of Fortune], choices: [Divination, yes], battlefield: [Rule of Law]}
  B: {hand: [Divination]}
steps:
  - {cast: Reversal of Fortune, targets: [B]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
---
title: Revival Experiment picks its cards as it resolves
mana: enough
players:
  A: {hand: [Revival Experiment], battlefield: [Hill Giant], choices: [Hill Giant]}
steps:
  - cast: Revival Experiment
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{card: Hill Giant}, {player: A, life: 17}]
---
title: One player's two creatures can fight for Rivals' Duel
mana: enough
players:
  A: {hand: [Rivals' Duel]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {cast: Rivals' Duel, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Rocket Launcher can hit different targets
mana: enough
players:
  A: {battlefield: [Rocket Launcher]}
  B: {battlefield: [Llanowar Elves]}
steps:
  - {activate: Rocket Launcher, targets: [B]}
  - {activate: Rocket Launcher, targets: [Llanowar Elves]}
  - resolve: all
  - expect: [{player: B, life: 19}, {card: Llanowar Elves, zone: graveyard}]
---
title: Scab-Clan Giant does not fight once it has left
mana: enough
players:
  A: {hand: [Scab-Clan Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - cast: Scab-Clan Giant
  - resolve: 1
  - {effect: "Exile target creature.", targets: [Scab-Clan Giant], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}]
---
title: Scheming Fence's equip attaches nothing
mana: enough
players:
  A: {battlefield: [Bonesplitter, {card: Scheming Fence, chose: [Bonesplitter]}, Grizzly Bears]}
steps:
  - {activate: Scheming Fence, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {cannot: {activate: Bonesplitter}}]
---
title: Skyship Weatherlight's cards stay in exile when it leaves
mana: enough
players:
  A: {hand: [Skyship Weatherlight], library: [Hill Giant, 9 Wastes], choices: [Hill Giant]}
steps:
  - cast: Skyship Weatherlight
  - {effect: "Destroy all artifacts."}
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Smoldering Stagecoach gives the next sorcery cascade
mana: enough
players:
  A: {battlefield: [Smoldering Stagecoach, Grizzly Bears], hand: [Divination], library: [Craw Wurm, Shock, 9 Wastes], choices: [yes, B]}
steps:
  - activate: Smoldering Stagecoach
  - attack: [Smoldering Stagecoach]
  - {at: main2, cast: Divination}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Sorin's emblems add up
mana: enough
players:
  A: {battlefield: [Grizzly Bears], emblems: ["Sorin, Lord of Innistrad", "Sorin, Lord of Innistrad"]}
steps:
  - expect: [{card: Grizzly Bears, pt: 4/2}]
---
title: Spinneret and Spiderling are one Spider
mana: enough
players:
  A: {battlefield: [Spinneret and Spiderling]}
steps:
  - attack: [Spinneret and Spiderling]
  - expect: [{triggered: Spinneret and Spiderling, count: 0}]
---
title: Spry and Mighty takes the smaller power from the larger
mana: enough
players:
  A: {hand: [Spry and Mighty], battlefield: [Hill Giant, Juggernaut]}
steps:
  - cast: Spry and Mighty
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Hill Giant, pt: 5/5}, {card: Juggernaut, pt: 7/5}]
---
title: Stunning Reversal does not apply under Platinum Angel
mana: enough
players:
  A: {life: 1, hand: [Stunning Reversal], battlefield: [Platinum Angel]}
steps:
  - cast: Stunning Reversal
  - {effect: "You lose 3 life."}
  - expect: [{player: A, life: -2}, {zone: hand, player: A, count: 0}]
---
title: Each opponent gives Szat's Will their own greatest power
mana: enough
players:
  A: {hand: [Szat's Will]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
  C: {battlefield: [Llanowar Elves, Craw Wurm]}
steps:
  - {cast: Szat's Will, modes: [1]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm, zone: graveyard}, {zone: battlefield, count: 2}]
---
title: Taii Wakeen ignores damage that is already marked
mana: enough
players:
  A: {battlefield: ["Taii Wakeen, Perfect Shot"], hand: [Shock, Lightning Bolt]}
  B: {battlefield: [{card: Hill Giant, id: one, damage: 1}, {card: Hill Giant, id: two, damage: 1}]}
steps:
  - {cast: Shock, targets: [one]}
  - {cast: Lightning Bolt, targets: [two]}
  - resolve: all
  - expect: [{triggered: "Taii Wakeen, Perfect Shot", count: 1}]
---
title: Territorial Hellkite need not pay to attack the chosen player
mana: enough
players:
  A: {battlefield: [Territorial Hellkite]}
  B: {battlefield: [Propaganda]}
steps:
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: The Biblioplex may leave the card on top
mana: enough
players:
  A: {battlefield: [The Biblioplex], library: [Shock, 9 Wastes], choices: [no, no]}
steps:
  - {activate: The Biblioplex, ability: "{2}"}
  - {effect: "Mill a card."}
  - expect: [{card: Shock, zone: graveyard}, {zone: graveyard, count: 1}]
---
title: The cards of Three Wishes can't be played in the upkeep
mana: enough
players:
  A: {hand: [Three Wishes], library: [{card: Shock, id: shock}, 9 Wastes]}
steps:
  - cast: Three Wishes
  - at: turn 2 end
  - expect: [{can: {cast: shock, by: A}}]
  - at: turn 3 upkeep
  - expect: [{cannot: {cast: shock, by: A}}]
---
title: What gets past hexproof does not get past Tomik
mana: enough
players:
  A: {hand: [Murder], battlefield: [Glaring Spotlight]}
  B: {battlefield: ["Tomik, Distinguished Advokist", Dryad Arbor]}
steps:
  - expect: [{cannot: {cast: Murder, targets: [Dryad Arbor]}}, {card: Dryad Arbor, lacks: hexproof}]
---
title: One permanent can be two of Tragic Arrogance's choices
mana: enough
players:
  A: {hand: [Tragic Arrogance], choices: [Nyxborn Courser, Nyxborn Courser]}
  B: {battlefield: [Hill Giant, Glorious Anthem, Nyxborn Courser]}
steps:
  - cast: Tragic Arrogance
  - resolve: all
  - expect: [{zone: battlefield, count: 1}, {card: Nyxborn Courser}]
---
title: Triumph of Gerrard loses a target that is outgrown
mana: enough
players:
  A: {hand: [Triumph of Gerrard], battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - cast: Triumph of Gerrard
  - resolve: 1
  - {effect: "Target creature gets +3/+3 until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}]
---
title: Unbound Flourishing's copy is not cast
mana: enough
players:
  A: {battlefield: [Unbound Flourishing, Monastery Swiftspear], hand: [Blaze], choices: [no]}
steps:
  - {cast: Blaze, x: 2, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {triggered: Monastery Swiftspear, count: 1}]
---
title: Vaevictis must target one of its controller's permanents
mana: enough
players:
  A: {battlefield: ["Vaevictis Asmadi, the Dire"]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: ["Vaevictis Asmadi, the Dire"]
  - resolve: all
  - expect: [{card: "Vaevictis Asmadi, the Dire", zone: graveyard}]
---
title: Vizier of Many Faces copies no counters
mana: enough
players:
  A: {hand: [Vizier of Many Faces], choices: [yes, Grizzly Bears]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 2}}]}
steps:
  - cast: Vizier of Many Faces
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A, pt: 2/2, tapped: false}]
---
title: Volrath's Curse is gone at once if its creature is what is sacrificed
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [{card: Volrath's Curse, attachedTo: Hill Giant}]}
steps:
  - {activate: Volrath's Curse, by: A}
  - expect: [{card: Volrath's Curse, zone: graveyard}]
---
title: A copy of Volrath's Shapeshifter does not copy the text that it took on
mana: enough
players:
  A: {battlefield: [{card: Volrath's Shapeshifter, id: shifter}], graveyard: [Craw Wurm]}
  B: {hand: [Clone], choices: [yes, shifter]}
steps:
  - {at: turn 2, cast: Clone}
  - resolve: all
  - expect: [{card: Volrath's Shapeshifter, player: B, pt: 0/1}]
---
title: War Cadence does not undo a block
mana: enough
players:
  A: {battlefield: [War Cadence, Hill Giant]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
  - {activate: War Cadence, x: 9}
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: Under Witch Hunt the rest of a spell still happens
mana: enough
players:
  A: {battlefield: [Witch Hunt], hand: [Lightning Helix]}
steps:
  - {cast: Lightning Helix, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 17}]
---
title: Ydwen Efreet triggers when it blocks
flips: [lose]
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Ydwen Efreet]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Ydwen Efreet, attacker: Hill Giant}]
  - at: main2
  - expect: [{player: B, life: 17}]
---
title: Zilortha does not save a creature with no toughness
mana: enough
players:
  A: {battlefield: ["Zilortha, Strength Incarnate"]}
steps:
  - {effect: "All creatures get -0/-3 until end of turn."}
  - expect: [{card: "Zilortha, Strength Incarnate", zone: graveyard}]
---
title: Zimone counts the lands again as her ability resolves
mana: enough
players:
  A: {battlefield: ["Zimone, All-Questioning", 4 Forest], hand: [Island]}
steps:
  - play: Island
  - {at: end, effect: "Destroy target land.", targets: [Island], respond: true}
  - resolve: all
  - expect: [{is: token, zone: battlefield, count: 0}, {triggered: "Zimone, All-Questioning"}]
---
title: Zuko works for the opponent who gets him
mana: enough
players:
  A: {battlefield: ["Zuko, Conflicted"], choices: [mode 4]}
  B: {choices: [mode 2]}
steps:
  - at: turn 2 end
  - expect: [{card: "Zuko, Conflicted", player: B, pt: 3/4}, {player: A, life: 18}, {player: B, life: 18}]
