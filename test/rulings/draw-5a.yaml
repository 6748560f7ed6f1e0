# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: With no creature Aethermage's Touch puts all four cards under
mana: enough
players:
  A: {hand: [Aethermage's Touch], library: [4 Forest, Island]}
steps:
  - cast: Aethermage's Touch
  - effect: "Draw a card."
  - expect: [{card: Island, zone: hand}, {card: Forest, zone: library, count: 4}]
---
title: Akroma's bonus is fixed on resolution
mana: enough
players:
  A: {battlefield: ["Akroma, Vision of Ixidor", Serra Angel, Grizzly Bears]}
steps:
  - at: begin-combat
  - {effect: "Target creature gains flying until end of turn.", targets: [Grizzly Bears]}
  - {effect: "Target creature loses flying until end of turn.", targets: [Serra Angel]}
  - expect: [{card: Serra Angel, pt: 6/6}, {card: Grizzly Bears, pt: 2/2}]
---
title: Akroma counts two protections once
mana: enough
players:
  A: {battlefield: ["Akroma, Vision of Ixidor", Auriok Champion]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: Auriok Champion, pt: 2/2}]
---
title: Anax has its power in the graveyard
mana: enough
players:
  A: {graveyard: ["Anax, Hardened in the Forge"], battlefield: [Hill Giant, Shivan Dragon]}
steps:
  - expect: [{card: "Anax, Hardened in the Forge", zone: graveyard, pt: 3/3}]
---
title: Arena can pick another opponent each time
mana: enough
players:
  A: {battlefield: [Arena, Colossal Dreadmaw], choices: [B, C]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Gray Ogre]}
steps:
  - activate: Arena
  - effect: "Untap all lands."
  - activate: Arena
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Gray Ogre, zone: graveyard}]
---
title: Artificer's Hex checks twice, and kills the present wearer
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Artificer's Hex, attachedTo: Cranial Plating}]}
  B: {battlefield: [Grizzly Bears, Hill Giant, {card: Cranial Plating, attachedTo: Grizzly Bears}]}
steps:
  - at: upkeep
  - {activate: Cranial Plating, ability: "{B}{B}", targets: [Hill Giant], respond: true}
  - at: turn 3
  - expect: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {triggered: Artificer's Hex, count: 1}]
---
title: Equip can't answer Artificer's Hex
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Artificer's Hex, attachedTo: Bonesplitter}, Grizzly Bears, {card: Bonesplitter, attachedTo: Grizzly Bears}]}
steps:
  - at: upkeep
  - expect: [{cannot: {activate: Bonesplitter}}]
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Ascent of the Worthy redirects nothing once its creature is gone
mana: enough
players:
  A: {battlefield: [Hill Giant, Wall of Stone], hand: [Ascent of the Worthy, Shock], choices: [Hill Giant]}
steps:
  - cast: Ascent of the Worthy
  - {effect: "Exile target creature.", targets: [Hill Giant]}
  - {cast: Shock, targets: [Wall of Stone]}
  - resolve: all
  - expect: [{card: Wall of Stone, damage: 2}]
---
title: A land's 0 counts for Atemsis
mana: enough
players:
  A: {battlefield: ["Atemsis, All-Seeing"], hand: [Forest, Shock, Grizzly Bears, Gray Ogre, Hill Giant, Serra Angel]}
steps:
  - attack: ["Atemsis, All-Seeing"]
  - at: damage
  - resolve: all
  - expect: [{player: B, lost: true}]
---
title: Aurora Awakener's X does not grow with what it finds
mana: enough
players:
  A: {hand: [Aurora Awakener], library: [Shock, Hill Giant, Serra Angel, Wastes], choices: [Hill Giant, Serra Angel]}
steps:
  - cast: Aurora Awakener
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Serra Angel, zone: library}]
---
title: Sanctum of the Sun has a mana ability
mana: enough
players:
  A: {battlefield: [Sanctum of the Sun], life: 3}
steps:
  - {activate: Sanctum of the Sun, mana: "{R}{R}{R}"}
  - expect: [{zone: stack, count: 0}, {player: A, mana: "{R}{R}{R}"}]
---
title: Teammates decide separately for Azra Bladeseeker
mana: enough
format: two-headed-giant
players:
  A: {hand: [Azra Bladeseeker, Shock], choices: [no]}
  B: {hand: [Fog], choices: [yes]}
  C: {hand: [Opt]}
  D: {hand: []}
steps:
  - cast: Azra Bladeseeker
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {card: Fog, zone: graveyard}, {card: Wastes, zone: hand, count: 1}, {card: Wastes, zone: hand, player: B}]
---
title: A new Bane Alley Broker can't return the old one's cards
mana: enough
players:
  A: {battlefield: [Bane Alley Broker, Fervor], hand: [Shock], choices: [Shock]}
steps:
  - {activate: Bane Alley Broker, ability: "{T}: Draw"}
  - {effect: "Exile target creature, then return it to the battlefield under its owner's control.", targets: [Bane Alley Broker]}
  - {activate: Bane Alley Broker, ability: "{U}{B}"}
  - resolve: all
  - expect: [{zone: exile, count: 1}, {zone: hand, player: A, count: 1}]
---
title: Benalish Commander dies when a Soldier leaves
mana: enough
players:
  A: {battlefield: [{card: Benalish Commander, damage: 1}, Elite Vanguard]}
steps:
  - {effect: "Exile target creature.", targets: [Elite Vanguard]}
  - expect: [{card: Benalish Commander, zone: graveyard}]
---
title: Biomancer's Familiar takes the one generic mana off a coloured cost
players:
  A: {battlefield: [Biomancer's Familiar, Rootwalla, Forest]}
steps:
  - activate: Rootwalla
  - resolve: all
  - expect: [{card: Rootwalla, pt: 4/4}]
---
title: Another opponent picks for Bladegriff Prototype when the damaged one has lost
mana: enough
players:
  A: {battlefield: [Bladegriff Prototype], choices: [Grizzly Bears]}
  B: {life: 3}
  C: {battlefield: [Grizzly Bears, Hill Giant], choices: [Hill Giant]}
steps:
  - attack: [Bladegriff Prototype]
  - at: main2
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]
---
title: Blex gives a changeling one bonus
mana: enough
players:
  A: {battlefield: ["Blex, Vexing Pest", Woodland Changeling]}
steps:
  - expect: [{card: Woodland Changeling, pt: 3/3}]
---
title: Blim's gift can't be refused
mana: enough
players:
  A: {battlefield: ["Blim, Comedic Genius", Forest], choices: [Forest]}
  B: {hand: [Shock], choices: [no]}
steps:
  - attack: ["Blim, Comedic Genius"]
  - at: main2
  - expect: [{card: Forest, player: B}, {player: B, life: 15}, {card: Shock, zone: graveyard}]
---
title: Bruse Tarl's card keeps its timing
mana: enough
players:
  A: {battlefield: ["Bruse Tarl, Roving Rancher"], library: [Grizzly Bears, 5 Wastes]}
steps:
  - attack: ["Bruse Tarl, Roving Rancher"]
  - resolve: all
  - expect: [{cannot: {cast: Grizzly Bears}}]
  - at: main2
  - expect: [{can: {cast: Grizzly Bears}}]
---
title: Burning-Rune Demon can't find two of one double-faced card
mana: enough
players:
  A: {hand: [Burning-Rune Demon], library: [2 Brightclimb Pathway]}
steps:
  - cast: Burning-Rune Demon
  - resolve: all
  - expect: [{zone: library, player: A, count: 2}]
---
title: Both cascades of Call Forth the Tempest look below 8
mana: enough
players:
  A: {hand: [Call Forth the Tempest], library: [Ornithopter, Colossal Dreadmaw, 3 Wastes]}
  B: {battlefield: [Wall of Stone]}
steps:
  - cast: Call Forth the Tempest
  - resolve: all
  - expect: [{card: Ornithopter}, {card: Colossal Dreadmaw}, {card: Wall of Stone, damage: 6}]
---
title: Call the Spirit Dragons wins with five different Dragons
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Call the Spirit Dragons, Eternal Dragon, "Keiga, the Tide Star", "Kokusho, the Evening Star", Shivan Dragon, "Jugan, the Rising Star"]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: A redirected Capricopian still attacked the first player
mana: enough
players:
  A: {battlefield: [{card: Capricopian, counters: {+1/+1: 2}}]}
  B: {choices: [yes, C]}
  C: {battlefield: [Revenge of Ravens], hand: [Defiant Stand]}
steps:
  - attack: [{card: Capricopian, defender: B}]
  - {activate: Capricopian, by: B}
  - at: main2
  - expect: [{player: C, life: 17}, {player: B, life: 20}, {triggered: Revenge of Ravens, count: 0}]
---
title: Captured by the Consulate watches the opponents of its own controller
mana: enough
players:
  A: {battlefield: [{card: Captured by the Consulate, attachedTo: Wall of Stone}], hand: [Shock]}
  B: {battlefield: [Wall of Stone], hand: [Lightning Bolt]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Lightning Bolt, targets: [A]}
  - resolve: all
  - expect: [{player: B, life: 18}, {player: A, life: 20}, {card: Wall of Stone, damage: 3}]
---
title: Chandra, Pyromaster stops a blocker though the damage is prevented
mana: enough
players:
  A: {battlefield: ["Chandra, Pyromaster", Grizzly Bears]}
  B: {battlefield: ["Cho-Manno, Revolutionary"]}
steps:
  - {activate: "Chandra, Pyromaster", ability: "+1", targets: [B, "Cho-Manno, Revolutionary"]}
  - attack: [Grizzly Bears]
  - expect: [{cannot: {block: [{card: "Cho-Manno, Revolutionary", attacker: Grizzly Bears}]}}]
---
title: Chef's Kiss must pick new targets
mana: enough
players:
  A: {hand: [Shock]}
  B: {hand: [Chef's Kiss], battlefield: [Hill Giant]}
steps:
  - {cast: Shock, targets: [Hill Giant]}
  - {cast: Chef's Kiss, respond: true}
  - resolve: all
  - expect: [{player: A, life: 16}]
---
title: Clockwork Beast may take fewer than X counters
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Clockwork Beast, counters: {+1/+0: 2}}], choices: [X=1]}
steps:
  - {at: upkeep, activate: Clockwork Beast, x: 4}
  - resolve: all
  - expect: [{card: Clockwork Beast, pt: 3/4}]
---
title: Comet Storm hits the targets that are left
mana: enough
players:
  A: {hand: [Comet Storm]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Comet Storm, x: 3, targets: [Hill Giant, B]}
  - {effect: "Exile all creatures.", respond: true}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Concerted Effort's gifts outlast their sources
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Concerted Effort, White Knight, Grizzly Bears]}
steps:
  - at: main1
  - {effect: "Exile target creature.", targets: [White Knight]}
  - effect: "Exile all enchantments."
  - expect: [{card: Grizzly Bears, has: [first strike, protection from black]}]
---
title: Concussive Bolt counts artifacts once
mana: enough
players:
  A: {hand: [Concussive Bolt, Sol Ring], battlefield: [2 Treasure, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Concussive Bolt, targets: [B]}
  - cast: Sol Ring
  - attack: [Grizzly Bears]
  - expect: [{can: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}]
---
title: Coram's power follows the graveyards
mana: enough
players:
  A: {battlefield: ["Coram, the Undertaker"], graveyard: [Grizzly Bears]}
  B: {graveyard: [Hill Giant]}
steps:
  - expect: [{card: "Coram, the Undertaker", pt: 3/5}]
  - {effect: "Exile target card from a graveyard.", targets: [Hill Giant]}
  - expect: [{card: "Coram, the Undertaker", pt: 2/5}]
---
title: Cosmos Charger makes foretelling cheaper, not the spell
players:
  A: {battlefield: [Cosmos Charger, Island], hand: [Behold the Multiverse]}
steps:
  - {activate: Behold the Multiverse, ability: foretell}
  - at: turn 3
  - expect: [{zone: exile, count: 1}, {cannot: {cast: Behold the Multiverse}}]
---
title: Curse of Shaken Faith counts spells cast before it came
mana: enough
players:
  A: {hand: [Curse of Shaken Faith]}
  B: {hand: [2 Fog]}
steps:
  - cast: Fog
  - {cast: Curse of Shaken Faith, targets: [B]}
  - cast: Fog
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Dack Fayden's draw and discard are one resolution
mana: enough
players:
  A: {battlefield: [Dack Fayden]}
steps:
  - {activate: Dack Fayden, ability: "+1", targets: [B]}
  - resolve: 1
  - expect: [{zone: graveyard, player: B, count: 2}]
---
title: What Dack Fayden stole leaves with its owner
mana: enough
players:
  A: {battlefield: [Dack Fayden]}
  B: {battlefield: [Sol Ring]}
  C: {life: 20}
steps:
  - {activate: Dack Fayden, ability: "−2", targets: [Sol Ring]}
  - resolve: all
  - concede: B
  - expect: [{card: Sol Ring, count: 0}]
---
title: Danse Macabre's sacrifices are simultaneous
mana: enough
rolls: [14]
players:
  A: {hand: [Danse Macabre], battlefield: [Blood Artist], choices: [Blood Artist, Blood Artist, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Danse Macabre
  - resolve: all
  - expect: [{triggered: Blood Artist, count: 2}, {zone: battlefield, player: A, count: 2}]
---
title: Dawnhand Dissident's spell resolves without it
mana: enough
players:
  A: {battlefield: [Dawnhand Dissident, {card: Wall of Stone, counters: {+1/+1: 5}}], graveyard: [Hill Giant], choices: [Wall of Stone]}
steps:
  - {activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Hill Giant]}
  - cast: Hill Giant
  - {effect: "Destroy target creature.", targets: [Dawnhand Dissident], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Wall of Stone, pt: 0/8}]
---
title: Debt of Loyalty ignores a later regeneration
mana: enough
players:
  A: {hand: [Debt of Loyalty]}
  B: {battlefield: [Drudge Skeletons]}
steps:
  - {cast: Debt of Loyalty, targets: [Drudge Skeletons]}
  - {at: turn 2, activate: Drudge Skeletons}
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Drudge Skeletons, player: B, tapped: true}]
---
title: One chosen opponent decides for Deliver Unto Evil
mana: enough
players:
  A: {hand: [Deliver Unto Evil], graveyard: [Shock, Fog, Opt], choices: [C]}
  B: {choices: [Shock, Fog]}
  C: {choices: [Fog, Opt]}
steps:
  - {cast: Deliver Unto Evil, targets: [Shock, Fog, Opt]}
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {zone: hand, player: A, count: 1}]
---
title: Descent into Madness exiles everything at once
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Descent into Madness, counters: {despair: 1}}, Super Shredder], hand: [Shock], choices: [Super Shredder, Shock]}
  B: {battlefield: [Forest, Island]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{zone: exile, count: 4}, {triggered: Super Shredder, count: 2}]
---
title: Desecrator Hag works out a star in the graveyard
mana: enough
players:
  A: {hand: [Desecrator Hag, 4 Forest], graveyard: [Hill Giant, Maro]}
steps:
  - cast: Desecrator Hag
  - resolve: all
  - expect: [{card: Maro, zone: hand}]
---
title: Desert Warfare ignores earlier Deserts
mana: enough
players:
  A: {hand: [Desert Warfare], battlefield: [Desert], library: [Sunscorched Desert, 5 Wastes]}
steps:
  - effect: "Sacrifice a land."
  - cast: Desert Warfare
  - effect: "Mill a card."
  - at: turn 2
  - expect: [{card: Desert, zone: graveyard}, {card: Sunscorched Desert}]
---
title: Doubling Cube's new mana has no restriction
players:
  A: {battlefield: [Doubling Cube, Mishra's Workshop], mana: "{G}{G}{G}", hand: [Eldrazi Mimic, Kozilek's Channeler]}
steps:
  - activate: Mishra's Workshop
  - activate: Doubling Cube
  - expect: [{player: A, mana: "{C}{C}{C}{C}{C}{C}"}, {can: {cast: Eldrazi Mimic}}, {cannot: {cast: Kozilek's Channeler}}]
---
title: Dragonspark Reactor needs only its player
mana: enough
players:
  A: {battlefield: [{card: Dragonspark Reactor, counters: {charge: 3}}, Hill Giant]}
steps:
  - {activate: Dragonspark Reactor, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}, {card: Hill Giant}]
---
title: A reduction lowers Drain Life's X
players:
  A: {battlefield: [2 Jet Medallion, 2 Swamp], hand: [Drain Life]}
steps:
  - {cast: Drain Life, x: 2, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 22}]
---
title: Dual Nature's copy of a legend meets the legend rule
mana: enough
players:
  A: {battlefield: [Dual Nature], hand: [{card: "Isamaru, Hound of Konda", id: real}], choices: [real]}
steps:
  - cast: real
  - resolve: all
  - expect: [{card: "Isamaru, Hound of Konda", count: 1}, {card: real}]
---
title: The opponent decides who gets Dubious Challenge's one card
mana: enough
players:
  A: {hand: [Dubious Challenge], library: [Hill Giant, Grizzly Bears, 9 Wastes], choices: [Hill Giant, done]}
  B: {choices: [no]}
steps:
  - {cast: Dubious Challenge, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Grizzly Bears, zone: library}]
---
title: Duplicant follows the exiled card, under its own bonuses
mana: enough
players:
  A: {hand: [Duplicant], battlefield: [Glorious Anthem], choices: [Maro]}
  B: {battlefield: [Maro], hand: [2 Forest]}
steps:
  - cast: Duplicant
  - resolve: all
  - expect: [{card: Duplicant, pt: 3/3, is: [Elemental, Shapeshifter]}]
  - {effect: "Draw a card.", by: B}
  - expect: [{card: Duplicant, pt: 4/4}]
---
title: Endless Detour moves an uncounterable spell
mana: enough
players:
  A: {hand: [Carnage Tyrant]}
  B: {hand: [Endless Detour]}
steps:
  - cast: Carnage Tyrant
  - {cast: Endless Detour, targets: [Carnage Tyrant], respond: true}
  - resolve: all
  - expect: [{card: Carnage Tyrant, zone: library}]
---
title: Eon Hub stops upkeep triggers
mana: enough
players:
  A: {battlefield: [Eon Hub, Phyrexian Arena]}
steps:
  - at: turn 3
  - expect: [{player: A, life: 20}]
---
title: Estrid's Mask saves from destruction and removes damage
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", {card: Hill Giant, damage: 2}]}
steps:
  - {activate: "Estrid, the Masked", ability: "−1", targets: [Hill Giant]}
  - {effect: "Destroy target creature. It can't be regenerated.", targets: [Hill Giant]}
  - expect: [{card: Hill Giant, damage: 0}, {zone: battlefield, is: token, count: 0}]
---
title: A player who passed may join Eureka again
mana: enough
players:
  A: {hand: [Eureka, Forest], choices: [no, Forest]}
  B: {hand: [Island], choices: [Island]}
steps:
  - cast: Eureka
  - resolve: all
  - expect: [{card: Forest}, {card: Island}]
---
title: Evercoat Ursine's card can't be played later
mana: enough
players:
  A: {hand: [Evercoat Ursine], battlefield: [Fervor], library: [6 Grizzly Bears]}
steps:
  - cast: Evercoat Ursine
  - attack: [Evercoat Ursine]
  - at: main2
  - expect: [{card: Grizzly Bears, count: 1}, {zone: exile, count: 1}, {cannot: {cast: Grizzly Bears}}]
---
title: Eye of the Storm's copies have X of 0
mana: enough
players:
  A: {battlefield: [Eye of the Storm], hand: [Mind Spring, Burst Lightning], choices: [yes]}
steps:
  - {cast: Mind Spring, x: 3}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: The extra tokens of Ezuri's Predation do not fight
mana: enough
players:
  A: {hand: [Ezuri's Predation], battlefield: [Doubling Season]}
  B: {battlefield: [Wall of Stone]}
steps:
  - cast: Ezuri's Predation
  - resolve: all
  - expect: [{card: Wall of Stone, damage: 4}, {zone: battlefield, is: token, count: 2}]
---
title: Fa'adiyah Seer discards nothing after a replaced draw
mana: enough
players:
  A: {battlefield: [Fa'adiyah Seer, Thought Reflection], library: [2 Shock]}
steps:
  - activate: Fa'adiyah Seer
  - resolve: all
  - expect: [{card: Shock, zone: hand, count: 2}, {revealed: Shock, count: 0}]
---
title: Fasting counts after it adds its counter
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Fasting, counters: {hunger: 4}}]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{card: Fasting, zone: graveyard}]
---
title: Fblthp by cascade is not cast from the library
mana: enough
players:
  A: {hand: [Bloodbraid Elf], library: ["Fblthp, the Lost", 5 Wastes]}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: "Fblthp, the Lost"}, {zone: hand, player: A, count: 1}]
---
title: One Pirate Vehicle is enough for Fearless Swashbuckler
mana: enough
players:
  A: {battlefield: [Fearless Swashbuckler, Sky Skiff, Maskwood Nexus]}
steps:
  - activate: Sky Skiff
  - attack: [Sky Skiff]
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Feather, the Redeemed allows other targets
mana: enough
players:
  A: {battlefield: ["Feather, the Redeemed"], hand: [Prey Upon]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Prey Upon, targets: ["Feather, the Redeemed", Grizzly Bears]}
  - at: turn 2
  - expect: [{card: Prey Upon, zone: hand}]
---
title: Finale of Promise casts in either order
mana: enough
players:
  A: {hand: [Finale of Promise], graveyard: [Fog, Divination], choices: [Divination]}
steps:
  - {cast: Finale of Promise, x: 3, targets: [Fog, Divination]}
  - resolve: 2
  - expect: [{card: Fog, zone: exile}, {card: Divination, zone: stack}]
---
title: Under Fires of Invention a spell may still be paid for
players:
  A: {battlefield: [Fires of Invention, 5 Island], hand: [Mulldrifter]}
steps:
  - expect: [{can: {cast: Mulldrifter, using: normal}}]
  - {cast: Mulldrifter, using: evoke}
  - expect: [{card: Island, tapped: true, count: 3}]
---
title: Fires of Invention leaves Fling's sacrifice
players:
  A: {battlefield: [Fires of Invention, 2 Island], hand: [Fling, Ornithopter]}
steps:
  - expect: [{cannot: {cast: Fling}}]
  - cast: Ornithopter
  - resolve: all
  - expect: [{can: {cast: Fling}}]
---
title: Flash Foliage's token blocks a flier, and triggers no block ability
mana: enough
players:
  A: {battlefield: [Serra Angel]}
  B: {hand: [Flash Foliage], battlefield: [Noble Stand]}
steps:
  - attack: [Serra Angel]
  - {at: blockers, cast: Flash Foliage}
  - at: main2
  - expect: [{player: B, life: 20}, {triggered: Noble Stand, count: 0}]
---
title: Forgotten Lore returns the last card chosen, even when none is left
mana: enough
players:
  A: {hand: [Forgotten Lore], graveyard: [Shock, Fog], choices: [yes, yes, no]}
  B: {choices: [Shock]}
steps:
  - {cast: Forgotten Lore, targets: [B]}
  - resolve: all
  - expect: [{card: Fog, zone: hand}, {card: Shock, zone: graveyard}]
---
title: Pox goes stage by stage
mana: enough
players:
  A: {hand: [Pox, Shock], battlefield: [Blood Artist, Forest]}
  B: {battlefield: [Dryad Arbor, 3 Forest], hand: [4 Fog]}
steps:
  - cast: Pox
  - resolve: 1
  - expect: [{player: B, life: 13}, {card: Fog, zone: hand, count: 2}, {card: Forest, player: B, count: 2}, {triggered: Blood Artist, count: 2}]
---
title: Fraying Omnipotence sacrifices at once
mana: enough
players:
  A: {hand: [Fraying Omnipotence], battlefield: [Blood Artist], life: 9}
  B: {battlefield: [3 Hill Giant], hand: [3 Fog]}
steps:
  - cast: Fraying Omnipotence
  - resolve: 1
  - expect: [{player: A, life: 4}, {card: Fog, zone: hand, count: 1}, {triggered: Blood Artist, count: 3}]
---
title: Gabriel Angelfire's ability ends as the next upkeep begins
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Gabriel Angelfire], choices: [trample]}
steps:
  - at: turn 2 end
  - expect: [{card: Gabriel Angelfire, has: trample}]
  - at: turn 3 upkeep
  - expect: [{card: Gabriel Angelfire, lacks: trample}]
---
title: Gandalf copies the spell, not the revealed card
mana: enough
players:
  A: {battlefield: ["Gandalf, Westward Voyager"], hand: [Serra Angel]}
  B: {library: [Grizzly Bears, Wastes]}
steps:
  - cast: Serra Angel
  - resolve: all
  - expect: [{card: Serra Angel, count: 2}, {card: Grizzly Bears, zone: hand}, {zone: hand, player: A, count: 0}]
---
title: Gavi needs to see only the second draw
mana: enough
players:
  A: {hand: ["Gavi, Nest Warden"]}
steps:
  - effect: "Draw a card."
  - cast: "Gavi, Nest Warden"
  - effect: "Draw three cards."
  - resolve: all
  - expect: [{zone: battlefield, is: token, count: 1}]
---
title: Twin does not follow Gemini Engine
mana: enough
players:
  A: {battlefield: [Gemini Engine], hand: [Giant Growth]}
steps:
  - attack: [Gemini Engine]
  - {cast: Giant Growth, targets: [Gemini Engine]}
  - resolve: all
  - expect: [{card: Twin, pt: 3/4}]
---
title: Whoever paid picks the type for a stolen Giant Slug
mana: enough
players:
  A: {battlefield: [Giant Slug], choices: [Swamp]}
  B: {choices: [Forest]}
steps:
  - activate: Giant Slug
  - {effect: "Gain control of target creature.", targets: [Giant Slug], by: B}
  - at: turn 3
  - expect: [{card: Giant Slug, has: swampwalk}]
---
title: Gluttonous Hellkite's trigger outlasts the spell
mana: enough
players:
  A: {hand: [Gluttonous Hellkite]}
  B: {hand: [Counterspell], battlefield: [3 Hill Giant]}
steps:
  - {cast: Gluttonous Hellkite, x: 2}
  - {cast: Counterspell, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, count: 1}]
---
title: Goblin Test Pilot's target is picked on activation
mana: enough
players:
  A: {battlefield: [Goblin Test Pilot, Lightning Greaves, Ivory Mask]}
steps:
  - {activate: Lightning Greaves, targets: [Goblin Test Pilot]}
  - activate: Goblin Test Pilot
  - {effect: "You gain shroud until end of turn.", by: B, respond: true}
  - {effect: "Exile all enchantments.", respond: true}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 20}]
---
title: Grifter's Blade enters unattached when nothing can hold it
mana: enough
players:
  A: {hand: [Grifter's Blade], battlefield: [Tel-Jilad Chosen]}
steps:
  - cast: Grifter's Blade
  - resolve: all
  - expect: [{card: Grifter's Blade}, {card: Tel-Jilad Chosen, pt: 2/1}]
---
title: Grim Contest does nothing with one illegal target
mana: enough
players:
  A: {hand: [Grim Contest], battlefield: [Wall of Stone]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Grim Contest, targets: [Wall of Stone, Hill Giant]}
  - {effect: "Target creature gains hexproof until end of turn.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Wall of Stone, damage: 0}, {card: Hill Giant, damage: 0}]
---
title: Gruesome Menagerie's creatures enter together
mana: enough
players:
  A: {hand: [Gruesome Menagerie], graveyard: [Llanowar Elves, Auriok Champion, Gray Ogre]}
steps:
  - cast: Gruesome Menagerie
  - resolve: all
  - expect: [{player: A, life: 22}]
---
title: Haakon and his Knights keep their timing
mana: enough
players:
  A: {graveyard: ["Haakon, Stromgald Scourge", White Knight]}
steps:
  - expect: [{cannot: {cast: White Knight}}]
  - cast: "Haakon, Stromgald Scourge"
  - resolve: all
  - expect: [{can: {cast: White Knight}}]
  - at: end
  - expect: [{cannot: {cast: White Knight}}]
---
title: Heart of Bogardan deals what was last paid
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Heart of Bogardan, counters: {age: 2}}], choices: [B]}
  B: {battlefield: [Wall of Stone]}
steps:
  - at: main1
  - expect: [{player: B, life: 16}, {card: Wall of Stone, damage: 4}]
---
title: Herald of Leshrac takes a land with shroud
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Herald of Leshrac], choices: [yes]}
  B: {battlefield: [Lotus Field]}
steps:
  - at: main1
  - expect: [{card: Lotus Field, player: A}, {card: Herald of Leshrac, pt: 3/5}]
---
title: Hithlain Rope passes to the only opponent
mana: enough
players:
  A: {battlefield: [Hithlain Rope]}
steps:
  - {activate: Hithlain Rope, ability: "{2}"}
  - resolve: all
  - expect: [{card: Hithlain Rope, player: B}]
---
title: Hollow Marauder looks at each opponent's discard
mana: enough
players:
  A: {hand: [Hollow Marauder], choices: [B, C, D]}
  B: {hand: [Hill Giant]}
  C: {hand: [Shock]}
  D: {hand: []}
steps:
  - cast: Hollow Marauder
  - resolve: all
  - expect: [{zone: graveyard, count: 2}, {zone: hand, player: A, count: 2}]
---
title: The later Illusion of Choice decides
mana: enough
players:
  A: {hand: [{card: Illusion of Choice, id: one}, Tyrant's Choice], battlefield: [Hill Giant], choices: [torture, torture]}
  B: {hand: [{card: Illusion of Choice, id: two}], choices: [death, death]}
steps:
  - cast: one
  - cast: two
  - cast: Tyrant's Choice
  - resolve: all
  - expect: [{player: B, life: 20}]
---
title: Inniaz gives away an attacker, which leaves combat tapped
mana: enough
players:
  A: {battlefield: ["Inniaz, the Gale Force", Wind Drake, Air Elemental], choices: [Wind Drake, Sol Ring]}
  B: {battlefield: [Sol Ring, Hill Giant]}
steps:
  - attack: ["Inniaz, the Gale Force", Wind Drake, Air Elemental]
  - resolve: all
  - expect: [{card: Wind Drake, player: B, tapped: true, isNot: attacking}, {card: Sol Ring, player: A}]
---
title: Inquisitive Glimmer takes only one off a Room
players:
  A: {battlefield: [Inquisitive Glimmer, 9 Island], hand: [Meat Locker // Drowned Diner]}
steps:
  - cast: Meat Locker
  - resolve: all
  - expect: [{card: Island, tapped: true, count: 2}]
  - activate: Meat Locker
  - resolve: all
  - expect: [{card: Island, tapped: true, count: 6}]
---
title: K'rrik does not pay for Drain Life's X
players:
  A: {battlefield: ["K'rrik, Son of Yawgmoth", Forest], hand: [Drain Life]}
steps:
  - expect: [{can: {cast: Drain Life, x: 0}}, {cannot: {cast: Drain Life, x: 1}}]
---
title: Ragavan was not declared as an attacker
mana: enough
players:
  A: {battlefield: ["Kari Zev, Skyship Raider", Hellrider]}
steps:
  - attack: ["Kari Zev, Skyship Raider"]
  - resolve: all
  - expect: [{card: Ragavan, is: attacking}, {player: B, life: 19}]
---
title: Karn's Sylex allows paying no life
mana: enough
players:
  A: {battlefield: [Karn's Sylex], hand: [Toxic Deluge]}
steps:
  - expect: [{can: {cast: Toxic Deluge, x: 0}}, {cannot: {cast: Toxic Deluge, x: 1}}]
---
title: Knight of Malice gets one bonus for many white permanents
mana: enough
players:
  A: {battlefield: [Knight of Malice, Serra Angel]}
  B: {battlefield: [2 White Knight]}
steps:
  - expect: [{card: Knight of Malice, pt: 3/2}]
---
title: Mana kept by Leyline Tyrant keeps its restriction
players:
  A: {battlefield: [Leyline Tyrant, Ancient Ziggurat], hand: [Shock, Raging Goblin]}
steps:
  - {activate: Ancient Ziggurat, mana: "{R}"}
  - at: main2
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Raging Goblin}}]
---
title: Lich's Mirror idles beside Platinum Angel
mana: enough
players:
  A: {battlefield: [Lich's Mirror, Platinum Angel]}
steps:
  - effect: "You lose 20 life."
  - expect: [{card: Lich's Mirror}, {player: A, life: 0}]
---
title: Lich's Mirror replaces a loss to an empty library, and one by an effect
mana: enough
players:
  A: {battlefield: [Lich's Mirror], library: [], graveyard: [9 Forest]}
  B: {battlefield: [Lich's Mirror]}
steps:
  - effect: "Draw a card."
  - {effect: "You lose the game.", by: B}
  - expect: [{zone: hand, count: 14}, {player: A, lost: false}, {player: B, lost: false}]
---
title: An opponent turns Lightning Storm around
mana: enough
players:
  A: {hand: [Lightning Storm]}
  B: {hand: [Forest], choices: [yes, A]}
steps:
  - {cast: Lightning Storm, targets: [B]}
  - {activate: Lightning Storm, by: B, respond: true}
  - expect: [{zone: stack, count: 2}]
  - resolve: all
  - expect: [{player: A, life: 15}]
---
title: Maelstrom Muse reduces no coloured mana
players:
  A: {battlefield: [Maelstrom Muse, Island], hand: [Counterspell, Divination, Shock]}
steps:
  - attack: [Maelstrom Muse]
  - at: main2
  - expect: [{can: {cast: Divination}}, {cannot: {cast: Shock}}]
---
title: Magewright's Stone sees a granted tap ability
mana: enough
players:
  A: {battlefield: [Magewright's Stone, {card: Hill Giant, tapped: true}, {card: Hypervolt Grasp, attachedTo: Hill Giant}]}
steps:
  - {activate: Magewright's Stone, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, tapped: false}]
---
title: Magus of the Arena taps the target that is left
mana: enough
players:
  A: {battlefield: [Magus of the Arena, Hill Giant], choices: [Hill Giant]}
  B: {battlefield: [Grizzly Bears, Gray Ogre], choices: [Gray Ogre]}
steps:
  - activate: Magus of the Arena
  - {effect: "Exile target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Gray Ogre, tapped: true, damage: 0}]
