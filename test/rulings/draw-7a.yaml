# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Adrix and Nev's extra Fractal gets the counters too
mana: enough
players:
  A: {battlefield: ["Adrix and Nev, Twincasters"], hand: [Fractal Summoning]}
steps:
  - {cast: Fractal Summoning, x: 3}
  - resolve: all
  - expect: [{card: Fractal, pt: 3/3, count: 2}]
---
title: Each lifelinker is one gain of life, however it splits its damage
mana: enough
cards: [{name: Test Beast, type_line: Creature — Beast, power: 4, toughness: 4, oracle_text: "Trample, lifelink"}]
players:
  A: {battlefield: [Ajani's Pridemate, Karlov of the Ghost Council, Enduring Tenacity, Test Beast, Vampire Nighthawk]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Test Beast, Vampire Nighthawk]
  - block: [{card: Grizzly Bears, attacker: Test Beast}]
  - at: main2
  - expect: [{card: Ajani's Pridemate, pt: 4/4}, {card: Karlov of the Ghost Council, pt: 6/6}, {triggered: Enduring Tenacity, count: 2}, {player: B, life: 10}]
---
title: Ajani's sum is one gain of life
mana: enough
players:
  A: {battlefield: ["Ajani, Strength of the Pride"]}
steps:
  - {activate: "Ajani, Strength of the Pride", ability: "−2"}
  - {at: turn 3, activate: "Ajani, Strength of the Pride", ability: "+1"}
  - resolve: all
  - expect: [{player: A, life: 22}, {card: Ajani's Pridemate, pt: 3/3}]
---
title: Alhammarret's Archive doubles a rise to a set total
mana: enough
players:
  A: {battlefield: [Alhammarret's Archive], life: 3}
steps:
  - effect: "Your life total becomes 10."
  - expect: [{player: A, life: 17}]
---
title: Thought Reflection doubles what Alms Collector leaves
mana: enough
players:
  A: {battlefield: [Thought Reflection], hand: [Divination]}
  B: {battlefield: [Alms Collector]}
steps:
  - cast: Divination
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {zone: hand, player: B, count: 1}]
---
title: Angel of Destiny gives nothing to a player who has lost
mana: enough
players:
  A: {battlefield: [Angel of Destiny]}
  B: {life: 2}
  C: {life: 20}
steps:
  - attack: [Angel of Destiny]
  - at: main2
  - expect: [{player: B, lost: true}, {player: A, life: 22}]
---
title: Angel of Vitality grows in time to survive
mana: enough
players:
  A: {battlefield: [Angel of Vitality, Vampire Nighthawk], life: 22}
  B: {battlefield: [Wind Drake]}
steps:
  - attack: [Angel of Vitality, Vampire Nighthawk]
  - block: [{card: Wind Drake, attacker: Angel of Vitality}]
  - at: main2
  - expect: [{card: Angel of Vitality, pt: 4/4, damage: 2}]
---
title: Trample is assigned before Angrath's Marauders doubles it
mana: enough
players:
  A: {battlefield: [Angrath's Marauders, War Mammoth], choices: [{divide: {Grizzly Bears: 2, B: 1}}]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [War Mammoth]
  - block: [{card: Grizzly Bears, attacker: War Mammoth}]
  - at: main2
  - expect: [{player: B, life: 18}]
---
title: Animate Dead enters attached to the card
mana: enough
players:
  A: {hand: [Animate Dead]}
  B: {graveyard: [Hill Giant]}
steps:
  - {cast: Animate Dead, targets: [Hill Giant]}
  - resolve: 1
  - expect: [{card: Animate Dead, attachedTo: Hill Giant}, {card: Hill Giant, zone: graveyard}]
  - resolve: all
  - expect: [{card: Hill Giant, player: A, pt: 2/3}]
---
title: Annie Joins Up's second trigger has its own mode
mana: enough
players:
  A: {battlefield: [Annie Joins Up, "Ao, the Dawn Sky", Grizzly Bears], choices: [mode 1, mode 2]}
steps:
  - {effect: "Destroy target creature.", targets: ["Ao, the Dawn Sky"]}
  - resolve: all
  - expect: [{triggered: "Ao, the Dawn Sky", count: 2}, {card: Grizzly Bears, pt: 4/4}]
---
title: Targets are chosen after Another Round
mana: enough
players:
  A: {battlefield: [Flametongue Kavu], hand: [Another Round], choices: [Flametongue Kavu, Flametongue Kavu, Flametongue Kavu, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Another Round, x: 1}
  - resolve: all
  - expect: [{card: Flametongue Kavu, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
---
title: Each of Apex Devastator's spells resolves before the next cascade
mana: enough
players:
  A: {hand: [Apex Devastator], library: [Divination, 2 Hill Giant, 3 Grizzly Bears, Wastes]}
steps:
  - cast: Apex Devastator
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand, count: 2}, {card: Grizzly Bears, count: 3}]
---
title: Flying granted under Archetype of Imagination never comes
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Mighty Leap]}
  B: {battlefield: [Archetype of Imagination]}
steps:
  - {cast: Mighty Leap, targets: [Grizzly Bears]}
  - effect: "Destroy all enchantments."
  - expect: [{card: Grizzly Bears, pt: 4/4, lacks: flying}]
---
title: Armadillo Cloaks add to lifelink
mana: enough
players:
  A: {battlefield: [Vampire Nighthawk, {card: Armadillo Cloak, count: 2, attachedTo: Vampire Nighthawk}]}
steps:
  - attack: [Vampire Nighthawk]
  - at: damage
  - expect: [{player: A, life: 26}]
  - resolve: all
  - expect: [{player: A, life: 38}]
---
title: Athreos misses a flicker, and beats a slow one
mana: enough
players:
  A: {battlefield: ["Athreos, Shroud-Veiled"]}
  B: {battlefield: [{card: Hill Giant, counters: {coin: 1}}, {card: Gray Ogre, counters: {coin: 1}}], hand: [Cloudshift, Otherworldly Journey]}
steps:
  - {cast: Cloudshift, targets: [Hill Giant]}
  - {cast: Otherworldly Journey, targets: [Gray Ogre]}
  - at: turn 2
  - expect: [{card: Hill Giant, player: B}, {card: Gray Ogre, player: A, pt: 2/2}]
---
title: What Athreos took is exiled when its controller leaves
mana: enough
players:
  A: {battlefield: ["Athreos, Shroud-Veiled"]}
  B: {battlefield: [{card: Hill Giant, counters: {coin: 1}}]}
  C: {life: 20}
steps:
  - effect: "Destroy all creatures."
  - resolve: all
  - concede: A
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Atraxa takes an artifact creature as either type
mana: enough
players:
  A: {hand: ["Atraxa, Grand Unifier"], library: [Ornithopter, Memnite, 9 Wastes], choices: [Ornithopter, Memnite]}
steps:
  - cast: "Atraxa, Grand Unifier"
  - resolve: all
  - expect: [{card: Ornithopter, zone: hand}, {card: Memnite, zone: hand}]
---
title: Atraxa takes a creature and an artifact creature, named in any order
mana: enough
players:
  A: {hand: ["Atraxa, Grand Unifier"], library: [Ornithopter, Sol Ring, 9 Wastes], choices: [Sol Ring, Ornithopter]}
steps:
  - cast: "Atraxa, Grand Unifier"
  - resolve: all
  - expect: [{card: Ornithopter, zone: hand}, {card: Sol Ring, zone: hand}]
---
title: An Aura with nothing to enchant stays under Banishing Light
mana: enough
players:
  A: {hand: [Banishing Light], choices: [Rancor]}
  B: {battlefield: [Hill Giant, {card: Rancor, attachedTo: Hill Giant}]}
steps:
  - cast: Banishing Light
  - effect: "Destroy all creatures and enchantments."
  - expect: [{card: Rancor, zone: exile}]
---
title: A token Baron Bertram Graywater triggers both Barons
mana: enough
players:
  A: {battlefield: [Baron Bertram Graywater], hand: [Quasiduplicate]}
steps:
  - {cast: Quasiduplicate, targets: [Baron Bertram Graywater]}
  - resolve: all
  - expect: [{card: Vampire Rogue, count: 2}]
---
title: Benthic Anomaly sums present sizes, and copies no counters
mana: enough
players:
  A: {hand: [Benthic Anomaly], choices: [Serra Angel, Grizzly Bears, Serra Angel]}
  B: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}, tapped: true}]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - cast: Benthic Anomaly
  - resolve: all
  - expect: [{card: Serra Angel, is: [token, colorless, Eldrazi], isNot: Angel, pt: 7/7, tapped: false, has: flying}]
---
title: X is 0 for Birthing Pod
mana: enough
players:
  A: {battlefield: [Birthing Pod], hand: [Endless One], library: [Serra Angel, Llanowar Elves]}
steps:
  - {cast: Endless One, x: 4}
  - activate: Birthing Pod
  - resolve: all
  - expect: [{card: Llanowar Elves}]
---
title: Black Sun's Twilight works with no target, but not with an illegal one
mana: enough
players:
  A: {hand: [2 Black Sun's Twilight], graveyard: [Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Black Sun's Twilight, x: 5, targets: [Grizzly Bears]}
  - {effect: "Exile all creatures.", respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
  - {cast: Black Sun's Twilight, x: 5, targets: []}
  - resolve: all
  - expect: [{card: Hill Giant, tapped: true}]
---
title: Blightsteel Colossus takes loyalty from a planeswalker
mana: enough
players:
  A: {battlefield: [Blightsteel Colossus]}
  B: {battlefield: [{card: Jace Beleren, counters: {loyalty: 9}}, Wall of Stone]}
steps:
  - attack: [{card: Blightsteel Colossus, defender: Jace Beleren}]
  - block: [{card: Wall of Stone, attacker: Blightsteel Colossus}]
  - at: main2
  - expect: [{card: Jace Beleren, counters: {loyalty: 6}}, {player: B, counters: {poison: 0}}]
---
title: Brago's Aura can't enchant what returns with it
mana: enough
players:
  A: {battlefield: ["Brago, King Eternal", {card: Holy Strength, attachedTo: "Brago, King Eternal"}], choices: ["Brago, King Eternal", Holy Strength]}
steps:
  - attack: ["Brago, King Eternal"]
  - at: main2
  - expect: [{card: Holy Strength, zone: exile}, {card: "Brago, King Eternal", tapped: false}]
---
title: Bramble Sovereign copies no bonus
mana: enough
players:
  A: {battlefield: [Bramble Sovereign], hand: [Kavu Titan], choices: [yes, yes]}
steps:
  - cast: Kavu Titan
  - resolve: all
  - expect: [{card: Kavu Titan, is: token, pt: 2/2, lacks: trample}, {card: Kavu Titan, pt: 5/5}]
---
title: A copy of Call the Coppercoats keeps its number of targets
mana: enough
players:
  A: {hand: [Call the Coppercoats, Twincast], choices: [yes, C, B]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [3 Gray Ogre]}
steps:
  - {cast: Call the Coppercoats, targets: [B]}
  - {cast: Twincast, respond: true}
  - resolve: all
  - expect: [{zone: battlefield, is: token, count: 4}]
---
title: Chandra's mana uses the stack
mana: enough
players:
  A: {battlefield: ["Chandra, Torch of Defiance"]}
  B: {hand: [Stifle]}
steps:
  - {activate: "Chandra, Torch of Defiance", ability: "+1: Add"}
  - {cast: Stifle, respond: true}
  - resolve: all
  - expect: [{player: A, mana: ""}]
---
title: Chasm Skulker counts its counters from before the -1/-1 counters
mana: enough
players:
  A: {battlefield: [{card: Chasm Skulker, counters: {+1/+1: 2}}]}
steps:
  - {effect: "Put three -1/-1 counters on target creature.", targets: [Chasm Skulker]}
  - resolve: all
  - expect: [{card: Squid, count: 2}]
---
title: Myriad knows the defending player after its creature has left
mana: enough
players:
  A: {battlefield: [Goldlust Triad]}
  B: {battlefield: [Jace Beleren]}
  C: {life: 20}
steps:
  - attack: [{card: Goldlust Triad, defender: Jace Beleren}]
  - {effect: "Destroy all creatures.", respond: true}
  - at: main2
  - expect: [{player: C, life: 16}, {player: B, life: 20}, {card: Jace Beleren, counters: {loyalty: 3}}]
---
title: Myriad knows the defending player after removal from combat
mana: enough
players:
  A: {battlefield: [Scurry of Squirrels]}
  B: {life: 20}
  C: {life: 20}
steps:
  - attack: [{card: Scurry of Squirrels, defender: C}]
  - {effect: "Remove target creature from combat.", targets: [Scurry of Squirrels], respond: true}
  - at: main2
  - expect: [{player: B, life: 16}, {player: C, life: 20}]
---
title: Claim Jumper repeats for another opponent
mana: enough
players:
  A: {hand: [Claim Jumper], battlefield: [3 Forest], library: [4 Plains]}
  B: {battlefield: [4 Island]}
  C: {battlefield: [6 Swamp]}
steps:
  - cast: Claim Jumper
  - resolve: all
  - expect: [{card: Plains, count: 2, tapped: true}]
---
title: Cloudsteel Kirin stops poison and another player's win
mana: enough
players:
  A: {battlefield: [Grizzly Bears, {card: Cloudsteel Kirin, attachedTo: Grizzly Bears}], counters: {poison: 10}}
steps:
  - {effect: "You win the game.", by: B}
  - expect: [{player: A, lost: false}, {player: B, won: false}]
---
title: Two Combat Celebrants at once give two combats but one untapping
mana: enough
players:
  A: {battlefield: [2 Combat Celebrant, Grizzly Bears], choices: [yes, yes]}
steps:
  - attack: [Combat Celebrant, Combat Celebrant, Grizzly Bears]
  - attack: [Grizzly Bears]
  - attack: [Combat Celebrant]
  - at: end
  - expect: [{turn: 1}, {player: B, life: 4}, {card: Grizzly Bears, tapped: true}]
---
title: Comet Storm pays for each further target
players:
  A: {hand: [Comet Storm], battlefield: [4 Mountain, Hill Giant]}
steps:
  - expect: [{can: {cast: Comet Storm, x: 1, targets: [B, A]}}, {cannot: {cast: Comet Storm, x: 1, targets: [B, A, Hill Giant]}}]
---
title: After Commandeer a target opponent is the taker's
mana: enough
players:
  A: {hand: [Duress, Shock]}
  B: {hand: [Commandeer, Fog], choices: [no]}
steps:
  - {cast: Duress, targets: [B]}
  - {cast: Commandeer, respond: true}
  - resolve: all
  - expect: [{card: Fog, zone: hand}, {card: Shock, zone: hand}, {card: Duress, zone: graveyard, player: A}]
---
title: Conqueror's Flail leaves no gap as it moves
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, {card: Conqueror's Flail, attachedTo: Grizzly Bears}]}
  B: {hand: [Shock]}
steps:
  - {activate: Conqueror's Flail, targets: [Hill Giant]}
  - expect: [{cannot: {cast: Shock}}]
---
title: Conspicuous Snoop can't use the next card to pay
players:
  A: {battlefield: [Conspicuous Snoop], library: [Raging Goblin, Skirk Prospector]}
steps:
  - expect: [{cannot: {cast: Raging Goblin}}]
  - effect: "Add {R}."
  - cast: Raging Goblin
  - {activate: Conspicuous Snoop, respond: true}
  - expect: [{player: A, mana: "{R}"}]
---
title: Containment Priest looks at what will be on the battlefield
mana: enough
players:
  A: {battlefield: [March of the Machines], graveyard: [Sol Ring, "Heliod, Sun-Crowned"]}
  B: {battlefield: [Containment Priest]}
steps:
  - effect: "Return all permanent cards from your graveyard to the battlefield."
  - expect: [{card: Sol Ring, zone: exile}, {card: "Heliod, Sun-Crowned"}]
---
title: Dalkovan Encampment triggers in each combat, though it is gone
mana: enough
players:
  A: {battlefield: [Dalkovan Encampment, Serra Angel], hand: [Relentless Assault]}
steps:
  - {activate: Dalkovan Encampment, ability: "{2}{W}"}
  - effect: "Destroy all lands."
  - attack: [Serra Angel]
  - {at: main2, cast: Relentless Assault}
  - attack: [Serra Angel]
  - resolve: all
  - expect: [{card: Warrior, count: 4}]
---
title: Defense of the Heart may be satisfied by another opponent
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Defense of the Heart], library: [2 Hill Giant]}
  B: {battlefield: [3 Gray Ogre]}
  C: {battlefield: [2 Grizzly Bears]}
steps:
  - at: upkeep
  - {effect: "Gain control of target creature.", targets: [Gray Ogre], by: C, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}]
---
title: The damaged player orders Dictate of the Twin Gods
mana: enough
players:
  A: {battlefield: [Dictate of the Twin Gods, Hill Giant]}
  B: {battlefield: [Decorated Griffin], choices: [Decorated Griffin]}
steps:
  - attack: [Hill Giant]
  - activate: Decorated Griffin
  - at: main2
  - expect: [{player: B, life: 16}]
---
title: Drivnod doubles a trigger about artifacts
mana: enough
players:
  A: {battlefield: ["Drivnod, Carnage Dominus", Disciple of the Vault, Ornithopter, Sol Ring]}
steps:
  - effect: "Destroy all artifacts."
  - resolve: all
  - expect: [{triggered: Disciple of the Vault, count: 3}]
---
title: Eldrazi Monument does not save from a toughness of 0
mana: enough
players:
  A: {battlefield: [Eldrazi Monument, Grizzly Bears]}
steps:
  - effect: "All creatures get -3/-3 until end of turn."
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Eldritch Evolution uses a back face's front
mana: enough
players:
  A: {battlefield: [Insectile Aberration], hand: [Eldritch Evolution], library: [Hill Giant, Gray Ogre]}
steps:
  - cast: Eldritch Evolution
  - resolve: all
  - expect: [{card: Gray Ogre}]
---
title: Elesh Norn doubles a keyword's trigger, and stops an opponent's
mana: enough
players:
  A: {battlefield: ["Elesh Norn, Mother of Machines"], hand: [Barbed Batterfist]}
  B: {battlefield: [Soul Warden]}
steps:
  - cast: Barbed Batterfist
  - resolve: all
  - expect: [{card: Rebel, count: 2}, {player: B, life: 20}]
---
title: A borrowed Elixir of Immortality has its controller shuffle both libraries
mana: enough
players:
  A: {battlefield: [{card: Elixir of Immortality, owner: B}, Psychogenic Probe], graveyard: [Shock]}
  B: {battlefield: [Cosi's Trickster]}
steps:
  - activate: Elixir of Immortality
  - resolve: all
  - expect: [{card: Elixir of Immortality, zone: library, player: B}, {card: Shock, zone: library, player: A}, {triggered: Cosi's Trickster, count: 1}, {player: B, life: 20}]
---
title: Emrakul is safe from an instant card's ability, but not from an untargeted bonus
mana: enough
players:
  A: {battlefield: ["Emrakul, the Promised End"], hand: [Rally the Peasants, Resounding Thunder], choices: ["Emrakul, the Promised End"]}
steps:
  - attack: ["Emrakul, the Promised End"]
  - cast: Rally the Peasants
  - {activate: Resounding Thunder, ability: cycling}
  - resolve: all
  - expect: [{card: "Emrakul, the Promised End", pt: 15/13, damage: 0}]
---
title: Master Warcraft outranks control of the player
mana: enough
players:
  A: {battlefield: [{card: Sorin Markov, counters: {loyalty: 8}}], choices: [Fog]}
  B: {battlefield: [Hill Giant]}
  C: {hand: [Master Warcraft]}
steps:
  - {activate: Sorin Markov, ability: "−7", targets: [B]}
  - {at: turn 2, cast: Master Warcraft}
  - attack: [{card: Hill Giant, defender: A}]
  - at: main2
  - expect: [{player: A, life: 17}]
---
title: Enduring Innocence counts entering counters
mana: enough
players:
  A: {battlefield: [Enduring Innocence], hand: [Triskelion, Grizzly Bears]}
steps:
  - cast: Triskelion
  - resolve: all
  - expect: [{triggered: Enduring Innocence, count: 0}]
  - cast: Grizzly Bears
  - resolve: 1
  - {effect: "Target creature gets +3/+3 until end of turn.", targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Esika's Chariot copies a Role onto a creature with hexproof
mana: enough
players:
  A: {battlefield: [Esika's Chariot, Colossal Dreadmaw], choices: [Gladecover Scout]}
  B: {battlefield: [Gladecover Scout]}
steps:
  - {effect: "Create a Monster Role token attached to target creature.", targets: [Colossal Dreadmaw]}
  - activate: Esika's Chariot
  - attack: [Esika's Chariot]
  - resolve: all
  - expect: [{card: Gladecover Scout, pt: 2/2}]
---
title: Estrid's Invocation copies no counters
mana: enough
players:
  A: {battlefield: [{card: Beastmaster Ascension, counters: {quest: 7}}, Grizzly Bears], hand: [Estrid's Invocation]}
steps:
  - cast: Estrid's Invocation
  - resolve: all
  - expect: [{card: Beastmaster Ascension, count: 2}, {card: Grizzly Bears, pt: 7/7}]
---
title: Exotic Orchards need a real land somewhere
mana: enough
players:
  A: {battlefield: [Exotic Orchard], hand: [Forest]}
  B: {battlefield: [Exotic Orchard, Reflecting Pool]}
steps:
  - expect: [{card: Reflecting Pool, couldProduce: []}]
  - play: Forest
  - expect: [{card: Reflecting Pool, couldProduce: [G]}, {card: Exotic Orchard, couldProduce: [G], count: 2}]
---
title: A Clone of Feldon's token is an artifact that stays
mana: enough
players:
  A: {battlefield: [Feldon of the Third Path], graveyard: [Hill Giant], hand: [{card: Clone, id: clone}], choices: [Hill Giant, Hill Giant]}
steps:
  - activate: Feldon of the Third Path
  - effect: "Exile all graveyards."
  - cast: clone
  - resolve: all
  - expect: [{card: clone, is: Artifact, lacks: haste, pt: 3/3}]
  - at: turn 2
  - expect: [{card: clone}, {card: Hill Giant, count: 1}]
---
title: Felix's second trigger has its own target
mana: enough
players:
  A: {battlefield: [Felix Five-Boots, Trygon Predator], choices: [Sol Ring, Mind Stone]}
  B: {battlefield: [Sol Ring, Mind Stone]}
steps:
  - attack: [Trygon Predator]
  - at: main2
  - expect: [{zone: graveyard, player: B, count: 2}]
---
title: Fellwar Stone ignores costs
mana: enough
players:
  A: {battlefield: [Fellwar Stone]}
  B: {battlefield: [{card: Vivid Crag, tapped: true, counters: {charge: 0}}]}
steps:
  - {activate: Fellwar Stone, mana: "{U}"}
  - expect: [{player: A, mana: "{U}"}]
---
title: Two Fields of the Dead see eight lands enter together
mana: enough
players:
  A: {graveyard: [2 Field of the Dead, Plains, Island, Swamp, Mountain, Forest, Wastes]}
steps:
  - effect: "Return all land cards from your graveyard to the battlefield."
  - resolve: all
  - expect: [{card: Zombie, count: 16}]
---
title: Each mode of Fiery Confluence is its own damage
mana: enough
players:
  A: {hand: [Fiery Confluence]}
  B: {battlefield: [Guardian Seraph]}
steps:
  - {cast: Fiery Confluence, modes: [2, 2, 2]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Trample goes past Fog Bank
mana: enough
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Fog Bank]}
steps:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Fog Bank, attacker: Colossal Dreadmaw}]
  - at: main2
  - expect: [{player: B, life: 16}, {card: Fog Bank}]
---
title: Only the commander half of Brisela goes to the command zone
mana: enough
format: commander
players:
  A: {battlefield: [{card: "Gisela, the Broken Blade", commander: true}, "Bruna, the Fading Light"]}
steps:
  - at: turn 2
  - expect: [{card: "Brisela, Voice of Nightmares", is: commander}]
  - {effect: "Return target creature to its owner's hand.", targets: ["Brisela, Voice of Nightmares"]}
  - expect: [{card: "Gisela, the Broken Blade", zone: command}, {card: "Bruna, the Fading Light", zone: hand}]
---
title: Giver of Runes drops Equipment, and does not stop a wrath
mana: enough
players:
  A: {battlefield: [Giver of Runes, Hill Giant, {card: Bonesplitter, attachedTo: Hill Giant}], hand: [All Is Dust], choices: [colorless]}
steps:
  - activate: Giver of Runes
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}]
  - cast: All Is Dust
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Protection spoils one target and leaves the other
mana: enough
players:
  A: {hand: [Electrolyze], choices: [{divide: {Llanowar Elves: 1, B: 1}}]}
  B: {battlefield: [Llanowar Elves], hand: [Shelter], choices: [red]}
steps:
  - {cast: Electrolyze, targets: [Llanowar Elves, B]}
  - {cast: Shelter, respond: true}
  - resolve: all
  - expect: [{card: Llanowar Elves}, {player: B, life: 19}, {zone: hand, player: A, count: 1}]
---
title: Glasspool Mimic copying an animated land is no creature
mana: enough
players:
  A: {battlefield: [Mutavault], hand: [{card: Glasspool Mimic, id: mimic}]}
steps:
  - {activate: Mutavault, ability: "{1}"}
  - cast: mimic
  - resolve: all
  - expect: [{card: mimic, is: Land, isNot: [Creature, Rogue]}]
---
title: Goblin Rabblemaster forces no payment
mana: enough
players:
  A: {battlefield: [Goblin Rabblemaster]}
  B: {battlefield: [Propaganda]}
steps:
  - at: main2
  - expect: [{player: B, life: 20}]
---
title: Grave Betrayal returns creatures one at a time
mana: enough
players:
  A: {battlefield: [Grave Betrayal]}
  B: {battlefield: [2 Soul Warden]}
steps:
  - effect: "Destroy all creatures."
  - at: turn 2
  - expect: [{player: A, life: 21}, {card: Soul Warden, pt: 2/2, is: [black, white, Zombie], count: 2}]
---
title: Haliya counts life gained, as her ability resolves
mana: enough
players:
  A: {battlefield: ["Haliya, Guided by Light"]}
steps:
  - at: end
  - {effect: "You gain 6 life and lose 6 life.", respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Halo Fountain untaps as a cost
mana: enough
players:
  A: {battlefield: [Halo Fountain, {card: Hill Giant, tapped: true}]}
steps:
  - {activate: Halo Fountain, ability: "{W}, {T}"}
  - expect: [{card: Hill Giant, tapped: false}, {card: Citizen, count: 0}]
---
title: Helm of the Host copies nothing if the creature has left
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Helm of the Host, attachedTo: Hill Giant}]}
steps:
  - at: begin-combat
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, count: 0}]
---
title: A Helm of the Host that has left copies what it last equipped
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, {card: Helm of the Host, attachedTo: Hill Giant}]}
steps:
  - at: begin-combat
  - {effect: "Destroy all artifacts.", respond: true}
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, is: token, pt: 3/3}]
---
title: Discover 4 can't cast an Adventure of 7
mana: enough
players:
  A: {battlefield: [Hidden Cataract], library: [Galvanic Giant, 9 Wastes], choices: [Storm Reading]}
steps:
  - {activate: Hidden Cataract, ability: "{4}{U}"}
  - resolve: all
  - expect: [{card: Galvanic Giant}]
---
title: Hordewing Skaab triggers in each damage step
mana: enough
players:
  A: {battlefield: [Hordewing Skaab, {card: Fireshrieker, attachedTo: Hordewing Skaab}]}
steps:
  - attack: [Hordewing Skaab]
  - at: main2
  - expect: [{zone: graveyard, player: A, count: 2}]
---
title: Hostage Taker's card returns when its owner leaves the game
mana: enough
players:
  A: {hand: [Hostage Taker]}
  B: {battlefield: [Hill Giant]}
  C: {life: 20}
steps:
  - cast: Hostage Taker
  - resolve: all
  - concede: A
  - expect: [{card: Hill Giant, player: B}]
---
title: Hour of Revelation's cost is locked before Treasures go
players:
  A: {battlefield: [3 Treasure], hand: [Hour of Revelation]}
  B: {battlefield: [7 Hill Giant]}
steps:
  - cast: Hour of Revelation
  - resolve: all
  - expect: [{zone: battlefield, count: 0}]
---
title: A trigger from anywhere works under Hushbringer for the dying creature itself
mana: enough
players:
  A: {battlefield: [Hushbringer, "Kozilek, Butcher of Truth"]}
steps:
  - {effect: "Destroy target creature.", targets: ["Kozilek, Butcher of Truth"]}
  - resolve: all
  - expect: [{card: "Kozilek, Butcher of Truth", zone: library}]
---
title: Hushbringer stops another's trigger from anywhere, unless it dies too
mana: enough
players:
  A: {battlefield: [Hushbringer, Planar Void, Hill Giant, Gray Ogre]}
steps:
  - {effect: "Destroy target creature.", targets: [Hill Giant]}
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Gray Ogre, zone: exile}, {card: Hushbringer, zone: exile}]
---
title: In the Darkness Bind Them tempts nobody if its target is gone
mana: enough
start: turn 1 draw
players:
  A: {battlefield: [{card: In the Darkness Bind Them, counters: {lore: 3}}, Nazgûl], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - at: main1
  - {effect: "Exile target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Nazgûl, pt: 1/2}]
---
title: Increasing Vengeance's copies of Fling have their own targets and the same damage
mana: enough
players:
  A: {battlefield: [Hill Giant], hand: [Fling], graveyard: [Increasing Vengeance], choices: [yes, C, yes, Wall of Stone]}
  B: {battlefield: [Wall of Stone]}
  C: {life: 20}
steps:
  - {cast: Fling, targets: [B]}
  - {cast: Increasing Vengeance, respond: true}
  - resolve: all
  - expect: [{player: B, life: 17}, {player: C, life: 17}, {card: Wall of Stone, damage: 3}]
---
title: Incubation Druid ignores Spire of Industry's condition
mana: enough
players:
  A: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, {card: Spire of Industry, tapped: true}]}
steps:
  - {activate: Incubation Druid, ability: "{T}", mana: "{B}{B}{B}"}
  - expect: [{player: A, mana: "{B}{B}{B}"}]
---
title: With two Jaces the active player draws first and wins
mana: enough
players:
  A: {battlefield: ["Jace, Wielder of Mysteries"], library: [Forest]}
  B: {battlefield: ["Jace, Wielder of Mysteries"], library: []}
steps:
  - {effect: "Each player draws two cards.", by: B}
  - expect: [{player: A, won: true}]
---
title: A token copy of an animated land is no creature
mana: enough
players:
  A: {battlefield: ["Kiki-Jiki, Mirror Breaker", "Jaxis, the Troublemaker", Mutavault], hand: [Shock]}
steps:
  - {activate: Mutavault, ability: "{1}"}
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Mutavault]}
  - {activate: "Jaxis, the Troublemaker", targets: [Mutavault]}
  - resolve: all
  - expect: [{card: Mutavault, is: token, isNot: Creature, has: haste, count: 2}]
---
title: Jeska triples only what tramples over
mana: enough
players:
  A: {battlefield: [{card: "Jeska, Thrice Reborn", counters: {loyalty: 1}}, Colossal Dreadmaw]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: "Jeska, Thrice Reborn", ability: "0", targets: [Colossal Dreadmaw]}
  - attack: [Colossal Dreadmaw]
  - block: [{card: Hill Giant, attacker: Colossal Dreadmaw}]
  - at: main2
  - expect: [{player: B, life: 11}]
---
title: Kazuul's Ogre comes too late to be a target
mana: enough
players:
  A: {battlefield: [Master of Diversion], choices: [Ogre]}
  B: {battlefield: ["Kazuul, Tyrant of the Cliffs"]}
steps:
  - attack: [Master of Diversion]
  - resolve: all
  - expect: [{card: "Kazuul, Tyrant of the Cliffs", tapped: true}, {zone: battlefield, is: token, tapped: false}]
---
title: Keeper of the Accord checks twice
mana: enough
players:
  A: {battlefield: [2 Hill Giant]}
  B: {battlefield: [Keeper of the Accord]}
steps:
  - at: end
  - {effect: "Sacrifice a creature.", respond: true}
  - resolve: all
  - expect: [{triggered: Keeper of the Accord, count: 1}, {zone: battlefield, is: token, count: 0}]
---
title: Kiora counts an anthem
mana: enough
players:
  A: {battlefield: ["Kiora, Behemoth Beckoner", Glorious Anthem], hand: [Hill Giant]}
steps:
  - cast: Hill Giant
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Klauth's mana can be reduced in response
mana: enough
players:
  A: {battlefield: ["Klauth, Unrivaled Ancient", Hill Giant], choices: [red, red, red, red]}
steps:
  - attack: ["Klauth, Unrivaled Ancient", Hill Giant]
  - {effect: "Destroy target creature.", targets: [Hill Giant], respond: true}
  - at: main2
  - expect: [{player: A, mana: "{R}{R}{R}{R}"}]
---
title: Knollspine Dragon counts damage that Worship made harmless
mana: enough
players:
  A: {hand: [Lightning Bolt, Knollspine Dragon]}
  B: {battlefield: [Worship, Hill Giant], life: 1}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - cast: Knollspine Dragon
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: Kozilek is not in the hand that he counts
mana: enough
players:
  A: {hand: ["Kozilek, the Great Distortion", 6 Forest]}
steps:
  - cast: "Kozilek, the Great Distortion"
  - resolve: all
  - expect: [{zone: hand, player: A, count: 7}]
---
title: Kroxa looks at each opponent's discard
mana: enough
players:
  A: {hand: ["Kroxa, Titan of Death's Hunger"]}
  B: {hand: [Forest]}
  C: {hand: [Shock]}
  D: {hand: []}
steps:
  - cast: "Kroxa, Titan of Death's Hunger"
  - resolve: all
  - expect: [{player: B, life: 17}, {player: C, life: 20}, {player: D, life: 17}]
---
title: Lathril is not one of her ten Elves
mana: enough
players:
  A: {battlefield: ["Lathril, Blade of the Elves", {card: Elvish Warrior, count: 9, new: true}], hand: [Elvish Warrior]}
steps:
  - expect: [{cannot: {activate: "Lathril, Blade of the Elves"}}]
  - cast: Elvish Warrior
  - activate: "Lathril, Blade of the Elves"
  - resolve: all
  - expect: [{player: B, life: 10}]
---
title: A card exiled by Leyline of the Void was still discarded, and is found
mana: enough
players:
  A: {battlefield: [Leyline of the Void, Waste Not], hand: [Mind Rot]}
  B: {hand: [Hill Giant, Fiery Temper], choices: [Fiery Temper, Hill Giant, madness, yes, A]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Zombie, count: 1}, {player: A, life: 17}, {card: Hill Giant, zone: exile}]
---
title: A manifested Liliana turns up as her front, and can't be turned down
mana: enough
players:
  A: {library: [{card: "Liliana, Heretical Healer", id: liliana}, Wastes], hand: [Ixidron], battlefield: [Hill Giant]}
steps:
  - effect: "Manifest the top card of your library."
  - {effect: "Transform target creature.", targets: [liliana]}
  - {activate: liliana, ability: turn face up}
  - cast: Ixidron
  - resolve: all
  - expect: [{card: "Liliana, Heretical Healer", pt: 2/3}]
---
title: Maelstrom Nexus adds a second cascade
mana: enough
players:
  A: {battlefield: [Maelstrom Nexus], hand: [Bloodbraid Elf], library: [3 Grizzly Bears]}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 2}]
---
title: Mantle of the Ancients uses the creature that it is on at resolution
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears], hand: [Mantle of the Ancients], graveyard: [Bonesplitter], choices: [Bonesplitter]}
steps:
  - {cast: Mantle of the Ancients, targets: [Hill Giant]}
  - resolve: 1
  - {effect: "Attach target Aura to target creature.", targets: [Mantle of the Ancients, Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Bonesplitter, attachedTo: Grizzly Bears}]
---
title: Maskwood Nexus makes a Warrior in time for Bramblewood Paragon
mana: enough
players:
  A: {battlefield: [Maskwood Nexus, Bramblewood Paragon], graveyard: [Hill Giant]}
steps:
  - {effect: "Return target creature card from your graveyard to the battlefield.", targets: [Hill Giant]}
  - expect: [{card: Hill Giant, pt: 4/4}]
