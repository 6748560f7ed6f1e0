# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Acidic Dagger destroys nothing when the damage is prevented
mana: enough
players:
  A: {battlefield: [Acidic Dagger, Grizzly Bears], hand: [Fog]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Acidic Dagger, targets: [Grizzly Bears]}
  - attack: [Grizzly Bears]
  - block: [{card: Hill Giant, attacker: Grizzly Bears}]
  - cast: Fog
  - at: main2
  - expect: [{card: Hill Giant}]
---
title: Aegar sees damage beyond a planeswalker's loyalty
mana: enough
players:
  A: {battlefield: ["Aegar, the Freezing Flame"], hand: [2 Lightning Bolt]}
  B: {battlefield: [{card: Jace Beleren, counters: {loyalty: 3}}, {card: Garruk Wildspeaker, counters: {loyalty: 2}}]}
steps:
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - {cast: Lightning Bolt, targets: [Garruk Wildspeaker]}
  - resolve: all
  - expect: [{card: Wastes, zone: hand, count: 1}]
---
title: A countered Alchemist's Gambit is not exiled
mana: enough
players:
  A: {hand: [Alchemist's Gambit]}
  B: {hand: [Counterspell]}
steps:
  - cast: Alchemist's Gambit
  - {cast: Counterspell, respond: true}
  - resolve: all
  - expect: [{card: Alchemist's Gambit, zone: graveyard}]
---
title: All Suns' Dawn loses a target that has changed colour
mana: enough
players:
  A: {hand: [All Suns' Dawn], graveyard: [Shock], battlefield: [Vedalken Orrery]}
  B: {battlefield: [Vedalken Orrery], hand: [Mycosynth Lattice]}
steps:
  - {cast: All Suns' Dawn, targets: [Shock]}
  - {cast: Mycosynth Lattice, respond: true}
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}, {card: All Suns' Dawn, zone: graveyard}]
---
title: Aminatou draws and puts back in one resolution
mana: enough
players:
  A: {battlefield: ["Aminatou, the Fateshifter"], hand: [Shock], choices: [Shock]}
steps:
  - {activate: "Aminatou, the Fateshifter", ability: "+1"}
  - resolve: 1
  - expect: [{card: Shock, zone: library}, {zone: hand, player: A, count: 1}]
---
title: Aminatou swaps the boards of two players
mana: enough
players:
  A: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}, Grizzly Bears, Forest], choices: [right]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: "Aminatou, the Fateshifter", ability: "−6"}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Grizzly Bears, player: B}, {card: Forest, player: A}, {card: "Aminatou, the Fateshifter", player: A}]
---
title: Triggers wait until Another Round is over
mana: enough
players:
  A: {battlefield: [Elvish Visionary], hand: [Another Round], choices: [Elvish Visionary, Elvish Visionary]}
  B: {battlefield: [Soul Warden]}
steps:
  - {cast: Another Round, x: 1}
  - resolve: 1
  - expect: [{zone: stack, count: 4}]
  - resolve: 2
  - expect: [{player: B, life: 22}, {zone: hand, player: A, count: 0}]
---
title: Ascent of the Worthy still redirects to a stolen creature
mana: enough
players:
  A: {battlefield: [Colossal Dreadmaw, Grizzly Bears], hand: [Ascent of the Worthy, Shock], choices: [Colossal Dreadmaw]}
steps:
  - cast: Ascent of the Worthy
  - {effect: "Gain control of target creature.", targets: [Colossal Dreadmaw], by: B}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}, {card: Colossal Dreadmaw, damage: 2}]
---
title: What Ascent of the Worthy returns enters as an Angel
mana: enough
start: turn 1 draw
players:
  A: {battlefield: [{card: Ascent of the Worthy, counters: {lore: 2}}, Bishop of Wings], graveyard: [Hill Giant]}
steps:
  - at: main1
  - resolve: all
  - expect: [{card: Hill Giant, is: [Angel, Warrior, Giant], has: flying}, {player: A, life: 24}]
---
title: A card exiled with Azula can be cast for an alternative cost
mana: enough
players:
  A: {hand: ["Azula, Cunning Usurper"]}
  B: {battlefield: [Mulldrifter]}
steps:
  - cast: "Azula, Cunning Usurper"
  - {cast: Mulldrifter, by: A, using: evoke}
  - resolve: all
  - expect: [{card: Mulldrifter, zone: graveyard}, {zone: hand, player: A, count: 2}]
---
title: Balduvian Warlord works on an opponent's turn
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Balduvian Warlord, Wall of Stone], choices: [Hill Giant]}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - block: [{card: Wall of Stone, attacker: Grizzly Bears}]
  - {activate: Balduvian Warlord, targets: [Wall of Stone]}
  - at: main2
  - expect: [{player: B, life: 18}, {card: Wall of Stone, damage: 3}]
---
title: Belbe counts an opponent who has since lost
mana: enough
players:
  A: {battlefield: ["Belbe, Corrupted Observer"], hand: [Shock]}
  B: {life: 2}
  C: {life: 20}
steps:
  - {cast: Shock, targets: [B]}
  - at: main2
  - resolve: all
  - expect: [{player: A, mana: "{C}{C}"}]
---
title: Bonny Pall's land is not a land play
mana: enough
players:
  A: {battlefield: ["Bonny Pall, Clearcutter"], hand: [Forest, Island], choices: [Island]}
steps:
  - play: Forest
  - attack: ["Bonny Pall, Clearcutter"]
  - resolve: all
  - expect: [{card: Island}]
---
title: Brutal Hordechief commands a creature that came later
mana: enough
players:
  A: {battlefield: [Brutal Hordechief]}
  B: {hand: [Ambush Viper]}
steps:
  - activate: Brutal Hordechief
  - cast: Ambush Viper
  - attack: [Brutal Hordechief]
  - at: main2
  - expect: [{card: Ambush Viper, zone: graveyard}]
---
title: After Call for Aid one's own creature must be the sacrifice
mana: enough
players:
  A: {hand: [Call for Aid], battlefield: [Grizzly Bears], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Call for Aid, targets: [B]}
  - effect: "Sacrifice a creature."
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: One creature gets both counters from Call of the Death-Dweller
mana: enough
players:
  A: {hand: [Call of the Death-Dweller], graveyard: [Grizzly Bears]}
steps:
  - {cast: Call of the Death-Dweller, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: [menace, deathtouch]}]
---
title: Call the Spirit Dragons gives one Dragon five counters, and no win
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Call the Spirit Dragons, Scion of the Ur-Dragon]}
steps:
  - at: main1
  - expect: [{card: Scion of the Ur-Dragon, pt: 9/9}, {player: A, won: false}]
---
title: Captured by the Consulate leaves three targets that are one creature
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], hand: [Seeds of Strength]}
  B: {battlefield: [{card: Captured by the Consulate, attachedTo: Hill Giant}]}
steps:
  - {cast: Seeds of Strength, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: Caravan Vigil's morbid is optional
mana: enough
players:
  A: {hand: [2 Caravan Vigil], battlefield: [Grizzly Bears], library: [Forest, Island], choices: [Forest, hand, battlefield]}
steps:
  - effect: "Destroy all creatures."
  - cast: Caravan Vigil
  - cast: Caravan Vigil
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {card: Island}]
---
title: Celestial Dawn leaves a land snow
mana: enough
players:
  A: {battlefield: [Celestial Dawn, Snow-Covered Forest, Island]}
steps:
  - expect: [{card: Snow-Covered Forest, is: [Snow, Plains], isNot: Forest}, {card: Island, isNot: Snow}]
---
title: Celestial Dawn does not lift a limit on activations
players:
  A: {battlefield: [Celestial Dawn, Rootwalla, 4 Plains]}
steps:
  - activate: Rootwalla
  - resolve: all
  - expect: [{card: Rootwalla, pt: 4/4}, {cannot: {activate: Rootwalla}}]
---
title: The land that Chandra, Pyromaster exiles needs a land play
mana: enough
players:
  A: {battlefield: ["Chandra, Pyromaster"], hand: [Island], library: [Forest]}
steps:
  - play: Island
  - {activate: "Chandra, Pyromaster", ability: "0"}
  - resolve: all
  - expect: [{card: Forest, zone: exile}, {cannot: {play: Forest}}]
---
title: Chaos Dragon attacks freely when its controller rolls highest
mana: enough
rolls: [20, 3]
players:
  A: {battlefield: [Chaos Dragon]}
steps:
  - at: main2
  - expect: [{player: B, life: 16}]
---
title: City of Solitude stops no trigger
mana: enough
players:
  A: {battlefield: [City of Solitude], hand: [Grizzly Bears]}
  B: {battlefield: [Soul Warden]}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{player: B, life: 21}]
---
title: Clone Shell leaves a noncreature card face up in exile
mana: enough
players:
  A: {hand: [Clone Shell], library: [Shock, 5 Wastes], choices: [Shock]}
steps:
  - cast: Clone Shell
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Shock, zone: exile, isNot: face-down}]
---
title: A copy's new target need not be a Flagbearer
mana: enough
players:
  A: {hand: [Shock, Twincast], choices: [yes, B]}
  B: {battlefield: [Coalition Honor Guard]}
steps:
  - {cast: Shock, targets: [Coalition Honor Guard]}
  - {cast: Twincast, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Coalition Honor Guard, damage: 2}]
---
title: A card under Colfenor's Plans can be cast face down
mana: enough
players:
  A: {hand: [Colfenor's Plans], library: [Exalted Angel, 20 Wastes]}
steps:
  - cast: Colfenor's Plans
  - {at: turn 3, cast: Exalted Angel, using: morph}
  - resolve: all
  - expect: [{card: face-down, pt: 2/2}]
---
title: Conduit of Storms adds its mana though it is gone
mana: enough
players:
  A: {battlefield: [Conduit of Storms]}
steps:
  - attack: [Conduit of Storms]
  - effect: "Destroy all creatures."
  - at: main2
  - resolve: all
  - expect: [{player: A, mana: "{R}"}]
---
title: Conjured Currency makes two other players exchange
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Conjured Currency]}
  B: {life: 20}
  C: {battlefield: [Hill Giant]}
steps:
  - at: upkeep
  - {effect: "Gain control of target enchantment.", targets: [Conjured Currency], by: B, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}, {card: Conjured Currency, player: C}]
---
title: Another permission does not use up Coram's
mana: enough
players:
  A: {battlefield: ["Coram, the Undertaker"], library: [Think Twice, Shock, 9 Wastes]}
steps:
  - effect: "Mill two cards."
  - {cast: Think Twice, using: flashback}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Coram can be sacrificed for the spell that he permits
mana: enough
players:
  A: {battlefield: ["Coram, the Undertaker"], library: [Village Rites, 9 Wastes]}
steps:
  - effect: "Mill a card."
  - cast: Village Rites
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Covenant of Minds draws only on a refusal
mana: enough
players:
  A: {hand: [2 Covenant of Minds]}
  B: {battlefield: [Underworld Dreams], choices: [yes, no]}
steps:
  - {cast: Covenant of Minds, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 20}, {card: Wastes, zone: hand, count: 3}]
  - {cast: Covenant of Minds, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 15}, {card: Wastes, zone: graveyard, count: 3}]
---
title: Each demonstrated copy may have a new target
mana: enough
players:
  A: {hand: [Excavation Technique], battlefield: [Sol Ring], choices: [yes, yes, Grizzly Bears]}
  B: {battlefield: [Hill Giant, Grizzly Bears], choices: [yes, Sol Ring]}
steps:
  - {cast: Excavation Technique, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Sol Ring, zone: graveyard}, {card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]
---
title: Death-Mask Duplicant imprints several cards
mana: enough
players:
  A: {battlefield: [Death-Mask Duplicant], graveyard: [Serra Angel, White Knight]}
steps:
  - {activate: Death-Mask Duplicant, targets: [Serra Angel]}
  - {activate: Death-Mask Duplicant, targets: [White Knight]}
  - resolve: all
  - expect: [{card: Death-Mask Duplicant, has: [flying, first strike, protection from black], lacks: vigilance}]
---
title: Delay suspends a spell cast with flashback
mana: enough
players:
  A: {graveyard: [Think Twice]}
  B: {hand: [Delay]}
steps:
  - {cast: Think Twice, using: flashback}
  - {cast: Delay, respond: true}
  - resolve: all
  - expect: [{card: Think Twice, zone: exile, counters: {time: 3}, has: suspend}]
---
title: Demonic Covenant needs the very same card types
mana: enough
players:
  A: {battlefield: [Demonic Covenant], library: [Ornithopter, Grizzly Bears, Wastes, Hill Giant, "Isamaru, Hound of Konda", 5 Wastes]}
steps:
  - at: turn 2
  - expect: [{card: Demonic Covenant}]
  - at: turn 4
  - expect: [{card: Demonic Covenant, zone: graveyard}]
---
title: A Demon that enters attacking does not trigger Demonic Covenant
mana: enough
players:
  A: {battlefield: [Demonic Covenant, Kaalia of the Vast], hand: [Abyssal Persecutor], choices: [Abyssal Persecutor]}
steps:
  - attack: [Kaalia of the Vast]
  - resolve: all
  - expect: [{card: Abyssal Persecutor, is: attacking}, {player: A, life: 20}]
---
title: Belzenlok adds a split card's halves, and deals his damage at once
mana: enough
players:
  A: {hand: [Demonlord Belzenlok], library: [Fire // Ice, Forest, Shock, Hill Giant], battlefield: [Urza's Armor]}
steps:
  - cast: Demonlord Belzenlok
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {player: A, life: 19}]
---
title: What Desertion takes was not cast from a hand
mana: enough
players:
  A: {hand: [Myojin of Cleansing Fire]}
  B: {hand: [Desertion]}
steps:
  - cast: Myojin of Cleansing Fire
  - {cast: Desertion, respond: true}
  - resolve: all
  - expect: [{card: Myojin of Cleansing Fire, player: B, counters: {divinity: 0}}]
---
title: What returns from Dimensional Breach is summoning sick
mana: enough
players:
  A: {hand: [Dimensional Breach], battlefield: [Grizzly Bears]}
steps:
  - cast: Dimensional Breach
  - at: turn 3
  - expect: [{card: Grizzly Bears}, {cannot: {attack: [Grizzly Bears]}}]
---
title: Dismantle puts +1/+1 counters on a noncreature artifact
mana: enough
players:
  A: {hand: [Dismantle], battlefield: [Chimeric Idol], choices: ["+1/+1"]}
  B: {battlefield: [{card: Sol Ring, counters: {charge: 2}}]}
steps:
  - {cast: Dismantle, targets: [Sol Ring]}
  - activate: Chimeric Idol
  - resolve: all
  - expect: [{card: Chimeric Idol, pt: 5/5}]
---
title: Disruption Aura asks for coloured mana
start: turn 1 upkeep
players:
  A: {battlefield: [Baleful Strix, 2 Island], choices: [yes]}
  B: {battlefield: [{card: Disruption Aura, attachedTo: Baleful Strix}]}
steps:
  - at: main1
  - expect: [{card: Baleful Strix, zone: graveyard}]
---
title: Djinn of Infinite Deceits swaps other players' creatures
mana: enough
players:
  A: {battlefield: [Djinn of Infinite Deceits]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Hill Giant]}
steps:
  - {activate: Djinn of Infinite Deceits, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}, {card: Grizzly Bears, player: C}]
---
title: Doomsday must find five cards
mana: enough
players:
  A: {hand: [Doomsday], library: [Forest, Island, Swamp, Plains], graveyard: [Shock, Fog], choices: [Forest, done]}
steps:
  - cast: Doomsday
  - resolve: all
  - expect: [{zone: library, player: A, count: 5}, {zone: exile, count: 1}, {player: A, life: 10}]
---
title: Dragon Whelp pumped in the end step lasts to the next one
mana: enough
players:
  A: {battlefield: [Dragon Whelp]}
steps:
  - at: end
  - activate: Dragon Whelp
  - activate: Dragon Whelp
  - activate: Dragon Whelp
  - activate: Dragon Whelp
  - at: turn 2
  - expect: [{card: Dragon Whelp}]
  - at: turn 3
  - expect: [{card: Dragon Whelp, zone: graveyard}]
---
title: A copy of Dream Leash can enter on an untapped permanent
mana: enough
players:
  A: {hand: [Copy Enchantment], battlefield: [{card: Dream Leash, attachedTo: Forest}], choices: [Dream Leash, Hill Giant]}
  B: {battlefield: [Forest, Hill Giant]}
steps:
  - cast: Copy Enchantment
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
---
title: Dreams of Steel and Oil takes from the graveyard alone
mana: enough
players:
  A: {hand: [Dreams of Steel and Oil]}
  B: {hand: [Shock], graveyard: [Hill Giant]}
steps:
  - {cast: Dreams of Steel and Oil, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Shock, zone: hand}]
---
title: Esix's copies of a legend meet the legend rule
mana: enough
players:
  A: {battlefield: ["Esix, Fractal Bloom"], hand: [Raise the Alarm], choices: [yes]}
  B: {battlefield: ["Isamaru, Hound of Konda"]}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{card: "Isamaru, Hound of Konda", player: A, count: 1}, {zone: battlefield, player: A, count: 2}]
---
title: Estrid returns an Aura onto a creature with hexproof
mana: enough
players:
  A: {battlefield: [{card: "Estrid, the Masked", counters: {loyalty: 8}}], graveyard: [Pacifism]}
  B: {battlefield: [Gladecover Scout]}
steps:
  - {activate: "Estrid, the Masked", ability: "−7"}
  - resolve: all
  - expect: [{card: Pacifism, attachedTo: Gladecover Scout}]
---
title: Estrid makes no Mask for what can't be enchanted
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Forest, {card: Consecrate Land, attachedTo: Forest}, Eidolon of Blossoms]}
steps:
  - {activate: "Estrid, the Masked", ability: "−1", targets: [Forest]}
  - resolve: all
  - expect: [{zone: battlefield, is: token, count: 0}, {triggered: Eidolon of Blossoms, count: 0}]
---
title: Eye of the Storm copies every player's cards
mana: enough
players:
  A: {battlefield: [Eye of the Storm], hand: [Divination]}
  B: {hand: [Shock], choices: [A]}
steps:
  - cast: Divination
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {zone: hand, player: B, count: 2}, {player: A, life: 18}]
---
title: Farrel's Mantle does not prevent the combat damage
mana: enough
players:
  A: {battlefield: [Excruciator, {card: Farrel's Mantle, attachedTo: Excruciator}]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: [Excruciator]
  - at: main2
  - expect: [{player: B, life: 20}, {card: Hill Giant, zone: graveyard}]
---
title: Fear of Sleep Paralysis keeps a stunned permanent tapped
mana: enough
players:
  A: {battlefield: [Fear of Sleep Paralysis]}
  B: {battlefield: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]}
steps:
  - at: turn 2
  - expect: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]
---
title: The copies of Feather, Radiant Arbiter keep the mode
mana: enough
players:
  A: {battlefield: ["Feather, Radiant Arbiter", Grizzly Bears], hand: [Boros Charm], choices: [Grizzly Bears, yes]}
steps:
  - {cast: Boros Charm, modes: [3], targets: ["Feather, Radiant Arbiter"]}
  - resolve: all
  - expect: [{card: Grizzly Bears, has: double strike}, {player: B, life: 20}]
---
title: Feather, the Redeemed does not save another player's card
mana: enough
players:
  A: {battlefield: ["Feather, the Redeemed"], hand: [Memory Plunder]}
  B: {graveyard: [Giant Growth]}
steps:
  - {cast: Memory Plunder, targets: [Giant Growth]}
  - resolve: all
  - expect: [{card: "Feather, the Redeemed", pt: 6/7}, {card: Giant Growth, zone: graveyard, player: B}]
---
title: With two Fight or Flight an attacker must be in both piles
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre], choices: [Grizzly Bears, Grizzly Bears]}
  B: {battlefield: [2 Fight or Flight], choices: [Grizzly Bears, Hill Giant, done, Grizzly Bears, Gray Ogre, done]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{can: {attack: [Grizzly Bears]}}, {cannot: {attack: [Hill Giant]}}, {cannot: {attack: [Gray Ogre]}}]
---
title: A creature that comes after Fight or Flight's piles can't attack
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Raging Kavu]}
  B: {battlefield: [Fight or Flight]}
steps:
  - at: begin-combat
  - cast: Raging Kavu
  - resolve: all
  - expect: [{cannot: {attack: [Raging Kavu]}}]
---
title: Finale of Promise's copies are not cast
mana: enough
players:
  A: {battlefield: [Young Pyromancer], hand: [Finale of Promise], graveyard: [Divination]}
steps:
  - {cast: Finale of Promise, x: 10, targets: [Divination]}
  - resolve: all
  - expect: [{triggered: Young Pyromancer, count: 2}, {zone: hand, player: A, count: 6}, {card: Divination, zone: exile}]
---
title: Fires of Invention does not pay for flashback
players:
  A: {battlefield: [Fires of Invention, 4 Mountain], graveyard: [Think Twice], hand: [Divination]}
steps:
  - expect: [{cannot: {cast: Think Twice}}, {can: {cast: Divination}}]
---
title: A white spell that has a lifelinker deal damage triggers Firesong and Sunspeaker
mana: enough
players:
  A: {battlefield: [Firesong and Sunspeaker, Vampire Nighthawk], hand: [Dromoka's Command], choices: [B]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Dromoka's Command, modes: [3, 4], targets: [Vampire Nighthawk, Vampire Nighthawk, Grizzly Bears]}
  - resolve: all
  - expect: [{player: A, life: 23}, {player: B, life: 17}]
---
title: Flamehold Grappler copies a spell without targets
mana: enough
players:
  A: {hand: [Flamehold Grappler, Divination]}
steps:
  - cast: Flamehold Grappler
  - cast: Divination
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: Gavi remembers a card cycled before she came
players:
  A: {hand: [2 Lonely Sandbar, "Gavi, Nest Warden"], mana: "{U}"}
steps:
  - {activate: Lonely Sandbar, ability: cycling}
  - effect: "Put a creature card from your hand onto the battlefield."
  - expect: [{card: "Gavi, Nest Warden"}, {cannot: {activate: Lonely Sandbar, ability: cycling}}]
---
title: Gaze of the Gorgon destroys earlier blockers of a creature that has left
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Gaze of the Gorgon]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Grizzly Bears]
  - block: [{card: Wall of Stone, attacker: Grizzly Bears}]
  - {cast: Gaze of the Gorgon, targets: [Grizzly Bears]}
  - {effect: "Exile target creature.", targets: [Grizzly Bears]}
  - at: main2
  - expect: [{card: Wall of Stone, zone: graveyard}]
---
title: Gemini Engine's Twin gets an anthem twice
mana: enough
players:
  A: {battlefield: [Gemini Engine, Glorious Anthem]}
steps:
  - attack: [Gemini Engine]
  - resolve: all
  - expect: [{card: Twin, pt: 5/6}]
---
title: Goblin Festival's second ability resolves after it changes hands
mana: enough
flips: [lose, win]
players:
  A: {battlefield: [Goblin Festival]}
steps:
  - {activate: Goblin Festival, targets: [B]}
  - {activate: Goblin Festival, targets: [B], respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Goblin Festival, player: B}]
---
title: Kefnet's card is revealed as it is drawn
mana: enough
players:
  A: {battlefield: [God-Eternal Kefnet], library: [Divination, 9 Wastes]}
steps:
  - effect: "Draw two cards."
  - expect: [{revealed: Divination}, {revealed: Wastes, count: 0}, {zone: stack, count: 1}]
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: Grudge Keeper looks at one vote at a time
mana: enough
players:
  A: {battlefield: [Grudge Keeper], hand: [2 Tyrant's Choice], choices: [death, death]}
  B: {choices: [torture, death]}
steps:
  - cast: Tyrant's Choice
  - resolve: all
  - expect: [{player: B, life: 14}]
  - cast: Tyrant's Choice
  - resolve: all
  - expect: [{player: B, life: 14}]
---
title: A creature in response does not stop Haunted Plate Mail
mana: enough
players:
  A: {battlefield: [Haunted Plate Mail], hand: [Raise the Alarm]}
steps:
  - {activate: Haunted Plate Mail, ability: "{0}"}
  - {cast: Raise the Alarm, respond: true}
  - resolve: all
  - expect: [{card: Haunted Plate Mail, pt: 4/4, isNot: Equipment}]
---
title: Havengul Lich gains nothing until the card is cast
mana: enough
players:
  A: {battlefield: [Havengul Lich], graveyard: [Prodigal Sorcerer]}
steps:
  - {activate: Havengul Lich, targets: [Prodigal Sorcerer]}
  - resolve: all
  - expect: [{cannot: {activate: Havengul Lich, targets: [B]}}]
  - cast: Prodigal Sorcerer
  - resolve: all
  - expect: [{can: {activate: Havengul Lich, ability: "{T}", targets: [B]}}]
---
title: Hazoret's Undying Fury shuffles and exiles in one resolution
mana: enough
players:
  A: {hand: [Hazoret's Undying Fury]}
steps:
  - cast: Hazoret's Undying Fury
  - resolve: 1
  - expect: [{zone: exile, count: 4}]
---
title: Heart of Kiran's loyalty cost is no loyalty ability
mana: enough
players:
  A: {battlefield: [Heart of Kiran, Jace Beleren]}
steps:
  - {activate: Jace Beleren, ability: "+2"}
  - at: begin-combat
  - activate: Heart of Kiran
  - resolve: all
  - expect: [{card: Heart of Kiran, is: Creature}, {card: Jace Beleren, counters: {loyalty: 4}}]
---
title: A new Hedonist's Trove does not reach the old one's cards
mana: enough
players:
  A: {hand: [Hedonist's Trove]}
  B: {graveyard: [Shock]}
steps:
  - cast: Hedonist's Trove
  - resolve: all
  - expect: [{can: {cast: Shock, by: A}}]
  - {effect: "Exile target enchantment, then return it to the battlefield under its owner's control.", targets: [Hedonist's Trove]}
  - resolve: all
  - expect: [{card: Shock, zone: exile}, {cannot: {cast: Shock, by: A}}]
---
title: Herald of Leshrac can't pay with too few lands
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}], choices: [yes]}
  B: {battlefield: [Forest]}
steps:
  - at: main1
  - expect: [{card: Herald of Leshrac, zone: graveyard}, {card: Forest, player: B}]
---
title: Hordewing Skaab discards by opponents, not by cards drawn
mana: enough
players:
  A: {battlefield: [Hordewing Skaab, Thought Reflection]}
steps:
  - attack: [Hordewing Skaab]
  - at: main2
  - expect: [{zone: hand, player: A, count: 1}, {zone: graveyard, player: A, count: 1}]
---
title: A countered Hundred-Battle Veteran can be cast again
mana: enough
players:
  A: {graveyard: [Hundred-Battle Veteran]}
  B: {hand: [Counterspell]}
steps:
  - cast: Hundred-Battle Veteran
  - {cast: Counterspell, respond: true}
  - cast: Hundred-Battle Veteran
  - resolve: all
  - expect: [{card: Hundred-Battle Veteran, counters: {finality: 1}}]
---
title: A tapped creature sits out Illusionist's Gambit's combat
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {hand: [Illusionist's Gambit]}
  C: {life: 20}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - {at: blockers, cast: Illusionist's Gambit}
  - {effect: "Tap target creature.", targets: [Hill Giant]}
  - at: end
  - expect: [{player: B, life: 20}, {player: C, life: 18}]
---
title: Indomitable Creativity's cards enter together
mana: enough
players:
  A: {hand: [Indomitable Creativity], battlefield: [Sol Ring], library: [Soul Warden, 3 Wastes]}
  B: {battlefield: [Hill Giant], library: [Essence Warden, 3 Wastes]}
steps:
  - {cast: Indomitable Creativity, x: 2, targets: [Sol Ring, Hill Giant]}
  - resolve: all
  - expect: [{player: A, life: 21}, {player: B, life: 21}]
---
title: Intet's card is played only once
mana: enough
players:
  A: {battlefield: ["Intet, the Dreamer"], library: [Grizzly Bears, 3 Wastes], choices: [yes]}
steps:
  - attack: ["Intet, the Dreamer"]
  - {at: main2, cast: Grizzly Bears}
  - {effect: "Exile target creature.", targets: [Grizzly Bears]}
  - expect: [{cannot: {cast: Grizzly Bears}}]
---
title: Invincible Hymn counts once
mana: enough
players:
  A: {hand: [Invincible Hymn]}
steps:
  - cast: Invincible Hymn
  - effect: "Mill five cards."
  - expect: [{player: A, life: 40}]
---
title: Irencrag Feat allows one more spell whatever came before
mana: enough
players:
  A: {hand: [Irencrag Feat, 2 Shock], castThisTurn: 3}
steps:
  - cast: Irencrag Feat
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}]
---
title: Iridescent Hornbeetle counts earlier counters on creatures now gone
mana: enough
players:
  A: {hand: [Iridescent Hornbeetle], battlefield: [Grizzly Bears]}
steps:
  - {effect: "Put two +1/+1 counters on target creature.", targets: [Grizzly Bears]}
  - effect: "Destroy all creatures."
  - cast: Iridescent Hornbeetle
  - at: turn 2
  - expect: [{card: Insect, count: 2}]
---
title: A draw skipped for Island Sanctuary can't also dredge
mana: enough
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Island Sanctuary], graveyard: [Stinkweed Imp], choices: [Island Sanctuary, yes]}
steps:
  - at: turn 3
  - expect: [{zone: hand, player: B, count: 0}, {cannot: {attack: [Grizzly Bears]}}]
---
title: Laquatus's Champion gives life to the target of an ability that is still on the stack
mana: enough
players:
  A: {hand: [Laquatus's Champion], choices: [B]}
  B: {life: 5}
steps:
  - cast: Laquatus's Champion
  - resolve: 1
  - {effect: "Exile all creatures.", respond: true}
  - resolve: all
  - expect: [{player: B, life: 5, lost: false}]
---
title: Lava Storm can be cast outside combat
mana: enough
players:
  A: {hand: [Lava Storm], battlefield: [Grizzly Bears]}
steps:
  - cast: Lava Storm
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}]
---
title: Paying for Leonin Arbiter uses no stack
mana: enough
players:
  A: {hand: [Rampant Growth], library: [Forest]}
  B: {battlefield: [Leonin Arbiter]}
steps:
  - cast: Rampant Growth
  - {activate: Leonin Arbiter, by: A, respond: true}
  - expect: [{zone: stack, count: 1}]
  - resolve: all
  - expect: [{card: Forest}]
---
title: Library of Leng and Null Profusion go by timestamp
mana: enough
players:
  A: {battlefield: [Null Profusion, Library of Leng], hand: [9 Forest]}
  B: {battlefield: [Library of Leng, Null Profusion], hand: [9 Forest]}
steps:
  - at: turn 3
  - expect: [{zone: hand, player: A, count: 9}, {zone: hand, player: B, count: 2}]
---
title: Lich's Mirror takes tokens away, and they are not drawn
mana: enough
players:
  A: {battlefield: [Lich's Mirror, 5 Treasure], library: [6 Wastes]}
steps:
  - effect: "You lose 20 life."
  - expect: [{zone: battlefield, count: 0}, {zone: hand, player: A, count: 7}, {card: Lich's Mirror, zone: hand}, {player: A, life: 20}]
---
title: Lilah does not plot a spell that exiles itself
mana: enough
players:
  A: {battlefield: ["Lilah, Undefeated Slickshot"], hand: [Eerie Ultimatum, Inspired Ultimatum, Emergent Ultimatum]}
steps:
  - cast: Emergent Ultimatum
  - cast: Eerie Ultimatum
  - at: turn 3
  - expect: [{card: Emergent Ultimatum, zone: exile}, {cannot: {cast: Emergent Ultimatum}}, {can: {cast: Eerie Ultimatum}}]
---
title: Lukka's damage is fixed on activation
mana: enough
players:
  A: {battlefield: ["Lukka, Bound to Ruin", Colossal Dreadmaw], choices: [{divide: {Hill Giant: 3, Wall of Stone: 3}}]}
  B: {battlefield: [Hill Giant, Wall of Stone]}
steps:
  - {activate: "Lukka, Bound to Ruin", ability: "−4", targets: [Hill Giant, Wall of Stone]}
  - {effect: "Destroy target creature.", targets: [Colossal Dreadmaw], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Wall of Stone, damage: 3}]
---
title: Magewright's Stone needs the tap symbol
mana: enough
players:
  A: {battlefield: [Magewright's Stone, Heritage Druid, Llanowar Elves]}
steps:
  - expect: [{cannot: {activate: Magewright's Stone, targets: [Heritage Druid]}}, {can: {activate: Magewright's Stone, targets: [Llanowar Elves]}}]
---
title: Tapped creatures fight for Magus of the Arena
mana: enough
players:
  A: {battlefield: [Magus of the Arena, {card: Hill Giant, tapped: true}]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
steps:
  - {activate: Magus of the Arena, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, damage: 2}]
---
title: Magus of the Arena's second target stays with the chosen opponent
mana: enough
players:
  A: {battlefield: [Magus of the Arena], choices: [B]}
  B: {battlefield: [Grizzly Bears, Spellskite]}
  C: {battlefield: [{card: Spellskite, id: other}]}
steps:
  - {activate: Magus of the Arena, targets: [Magus of the Arena, Grizzly Bears]}
  - {activate: other, respond: true}
  - resolve: 1
  - {activate: B's Spellskite, respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: other}, {card: Spellskite, zone: graveyard, player: B}]
---
title: Magus of the Mind keeps timing rules
mana: enough
players:
  A: {battlefield: [Magus of the Mind], library: [5 Divination]}
steps:
  - activate: Magus of the Mind
  - resolve: all
  - expect: [{can: {cast: Divination}}]
  - at: end
  - expect: [{cannot: {cast: Divination}}]
---
title: Marshland Bloodcaster leaves additional costs
players:
  A: {battlefield: [Marshland Bloodcaster], hand: [Burst Lightning], mana: "{B}{B}{C}{C}{C}{C}", choices: [yes]}
steps:
  - activate: Marshland Bloodcaster
  - {cast: Burst Lightning, using: alternative, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 19, mana: ""}, {player: B, life: 16}]
---
title: X is 0 with Marshland Bloodcaster
mana: enough
players:
  A: {battlefield: [Marshland Bloodcaster], hand: [Blaze]}
steps:
  - activate: Marshland Bloodcaster
  - resolve: all
  - expect: [{cannot: {cast: Blaze, using: alternative, x: 2}}, {can: {cast: Blaze, using: alternative, x: 0}}]
