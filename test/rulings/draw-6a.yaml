# Model-written, each to test the point of an official ruling, with the result fixed before it was run.
title: Abandoned Sarcophagus knows landcycling
mana: enough
players:
  A: {battlefield: [Abandoned Sarcophagus], hand: [Eternal Dragon]}
steps:
  - {activate: Eternal Dragon, ability: plainscycling}
  - cast: Eternal Dragon
  - effect: "Destroy all creatures."
  - expect: [{card: Eternal Dragon, zone: exile}]
---
title: An artifact land from Aminatou's Augury can't be played later
mana: enough
players:
  A: {hand: [Aminatou's Augury], library: [Seat of the Synod, Sol Ring, 9 Wastes], choices: [no]}
steps:
  - cast: Aminatou's Augury
  - resolve: all
  - expect: [{cannot: {play: Seat of the Synod}}, {cannot: {cast: Seat of the Synod}}, {can: {cast: Sol Ring}}]
---
title: Angel of Serenity has three targets in all
mana: enough
players:
  A: {hand: [Angel of Serenity], graveyard: [Gray Ogre, Wind Drake], choices: [Hill Giant, Grizzly Bears, Gray Ogre, Wind Drake]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - cast: Angel of Serenity
  - resolve: all
  - expect: [{zone: exile, count: 3}, {card: Wind Drake, zone: graveyard}]
---
title: Anointed Peacekeeper taxes every opponent
players:
  A: {hand: [Anointed Peacekeeper], mana: "{W}{W}{W}", choices: [B, Shock]}
  B: {hand: [Shock]}
  C: {hand: [Shock], battlefield: [2 Mountain]}
steps:
  - cast: Anointed Peacekeeper
  - resolve: all
  - expect: [{cannot: {cast: Shock, by: C}}]
---
title: A damaged Rogue dies when Anowon leaves
mana: enough
players:
  A: {battlefield: ["Anowon, the Ruin Thief", {card: Invisible Stalker, damage: 1}]}
steps:
  - {effect: "Exile target creature.", targets: ["Anowon, the Ruin Thief"]}
  - expect: [{card: Invisible Stalker, zone: graveyard}]
---
title: Antagonism sees damage from before it came
mana: enough
players:
  A: {hand: [Shock, Antagonism]}
steps:
  - {cast: Shock, targets: [B]}
  - cast: Antagonism
  - at: turn 3
  - expect: [{player: A, life: 20}, {player: B, life: 16}]
---
title: Ashiok picks a card of mana value X on resolution
mana: enough
players:
  A: {battlefield: ["Ashiok, Nightmare Weaver"], choices: [Grizzly Bears]}
  B: {library: [Grizzly Bears, Gray Ogre, Hill Giant, 5 Wastes]}
steps:
  - {activate: "Ashiok, Nightmare Weaver", ability: "+2"}
  - {at: turn 3, activate: "Ashiok, Nightmare Weaver", ability: "−X", x: 3}
  - resolve: all
  - expect: [{card: Gray Ogre, player: A, is: Nightmare}, {card: Grizzly Bears, zone: exile}]
---
title: One permanent gives Assassin's Ink both reductions
players:
  A: {battlefield: [Spear of Heliod, 2 Swamp, Grizzly Bears], hand: [Assassin's Ink]}
steps:
  - expect: [{can: {cast: Assassin's Ink}}]
---
title: Aurelia's gifts outlast a change of colour
mana: enough
players:
  A: {battlefield: ["Aurelia, Exemplar of Justice", Hill Giant], choices: [Hill Giant]}
steps:
  - at: begin-combat
  - {effect: "Target creature becomes white until end of turn.", targets: [Hill Giant]}
  - expect: [{card: Hill Giant, pt: 5/3, has: trample, lacks: vigilance}]
---
title: Autumn's Veil does not stop abilities
mana: enough
players:
  A: {hand: [Autumn's Veil, Fog], battlefield: [Grizzly Bears]}
  B: {battlefield: [Prodigal Sorcerer, Glen Elendra Archmage], hand: [Unsummon]}
steps:
  - cast: Autumn's Veil
  - resolve: all
  - expect: [{can: {activate: Prodigal Sorcerer, targets: [Grizzly Bears]}}, {cannot: {cast: Unsummon, targets: [Grizzly Bears]}}]
  - cast: Fog
  - {activate: Glen Elendra Archmage, respond: true}
  - resolve: all
  - attack: [Grizzly Bears]
  - at: main2
  - expect: [{player: B, life: 18}]
---
title: Averna gives a land though cascade finds no spell
mana: enough
players:
  A: {battlefield: ["Averna, the Chaos Bloom"], hand: [Bloodbraid Elf], library: [Forest, Serra Angel]}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Forest, tapped: true}]
---
title: Azula lets any mana pay for colourless
players:
  A: {hand: ["Azula, Cunning Usurper"], battlefield: [4 Swamp, 4 Island]}
  B: {battlefield: [Matter Reshaper]}
steps:
  - cast: "Azula, Cunning Usurper"
  - {cast: Matter Reshaper, by: A}
  - resolve: all
  - expect: [{card: Matter Reshaper, player: A}]
---
title: Banshee hurts nobody without its target
mana: enough
players:
  A: {battlefield: [Banshee]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Banshee, x: 5, targets: [Hill Giant]}
  - {effect: "Exile target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{player: A, life: 20}]
---
title: Beamsplitter Mage copies though it has left, and casts nothing
mana: enough
players:
  A: {battlefield: [Beamsplitter Mage, Young Pyromancer], hand: [Giant Growth], choices: [Young Pyromancer]}
steps:
  - {cast: Giant Growth, targets: [Beamsplitter Mage]}
  - {effect: "Exile target creature.", targets: [Beamsplitter Mage], respond: true}
  - resolve: all
  - expect: [{card: Young Pyromancer, pt: 5/4}, {card: Elemental, count: 1}]
---
title: Bell Borca notes nothing from before he came
mana: enough
players:
  A: {hand: ["Bell Borca, Spectral Sergeant"], graveyard: [Serra Angel, Grizzly Bears]}
steps:
  - {effect: "Exile target card from a graveyard.", targets: [Serra Angel]}
  - cast: "Bell Borca, Spectral Sergeant"
  - {effect: "Exile target card from a graveyard.", targets: [Grizzly Bears]}
  - expect: [{card: "Bell Borca, Spectral Sergeant", pt: 2/5}]
---
title: Benalish Commander's last counter triggers both abilities
mana: enough
players:
  A: {hand: [Benalish Commander]}
steps:
  - {activate: Benalish Commander, ability: suspend, x: 1}
  - at: turn 3
  - expect: [{card: Benalish Commander, pt: 2/2}]
---
title: Without snow Blood on the Snow returns only mana value 0
mana: enough
players:
  A: {hand: [Blood on the Snow], graveyard: [Llanowar Elves, Ornithopter]}
steps:
  - {cast: Blood on the Snow, modes: [1]}
  - resolve: all
  - expect: [{card: Ornithopter}, {card: Llanowar Elves, zone: graveyard}]
---
title: Bloodthirsty Adversary casts a sorcery during its ability
mana: enough
players:
  A: {hand: [Bloodthirsty Adversary], graveyard: [Divination], choices: [yes, no, Divination]}
steps:
  - cast: Bloodthirsty Adversary
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Divination, zone: exile}, {cannot: {cast: Divination}}]
---
title: What Boneyard Parley took is exiled when its caster leaves
mana: enough
players:
  A: {hand: [Boneyard Parley], choices: [B, pile 1]}
  B: {graveyard: [Hill Giant], choices: [Hill Giant]}
  C: {life: 20}
steps:
  - {cast: Boneyard Parley, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, player: A}]
  - concede: A
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Booby Trap's name is chosen without the stack
mana: enough
players:
  A: {hand: [Booby Trap], choices: [Shock]}
  B: {library: [Shock, Wastes]}
steps:
  - cast: Booby Trap
  - resolve: 1
  - expect: [{zone: stack, count: 0}]
  - at: turn 2
  - expect: [{player: B, life: 10}]
---
title: A counterspell still resolves after Determined
mana: enough
players:
  A: {hand: [Bound // Determined, Grizzly Bears]}
  B: {hand: [Dismiss]}
steps:
  - cast: Determined
  - cast: Grizzly Bears
  - {cast: Dismiss, respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {zone: hand, player: B, count: 1}]
---
title: Brilliant Ultimatum ignores a card's type for timing, but not its own restriction
mana: enough
players:
  A: {hand: [Brilliant Ultimatum], library: [Forest, Grizzly Bears, Divination, Panic, Island, 5 Wastes], choices: [pile 2]}
  B: {choices: [done], battlefield: [Hill Giant]}
steps:
  - cast: Brilliant Ultimatum
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Divination, zone: graveyard}, {card: Panic, zone: exile}, {zone: battlefield, is: Land, count: 1}]
---
title: Bumi chooses each mode once at most
mana: enough
players:
  A: {hand: ["Bumi, King of Three Trials"], graveyard: [4 Environmental Sciences], battlefield: [Forest], choices: [mode 1, mode 1, mode 1]}
steps:
  - cast: "Bumi, King of Three Trials"
  - resolve: all
  - expect: [{card: "Bumi, King of Three Trials", pt: 7/7}]
---
title: Calamity's tokens have no counters
mana: enough
players:
  A: {battlefield: ["Calamity, Galloping Inferno", {card: Grizzly Bears, counters: {+1/+1: 2}}]}
steps:
  - activate: "Calamity, Galloping Inferno"
  - attack: ["Calamity, Galloping Inferno"]
  - resolve: all
  - expect: [{card: Grizzly Bears, is: [token, attacking], pt: 2/2, count: 2}]
---
title: Nobody may activate a Capricopian that attacks a planeswalker
mana: enough
players:
  A: {battlefield: [{card: Capricopian, counters: {+1/+1: 2}}]}
  B: {battlefield: [Jace Beleren]}
steps:
  - attack: [{card: Capricopian, defender: Jace Beleren}]
  - expect: [{cannot: {activate: Capricopian, by: B}}, {cannot: {activate: Capricopian, by: A}}]
---
title: Caustic Bronco adds a split card's halves
mana: enough
players:
  A: {battlefield: [Caustic Bronco], library: [Fire // Ice]}
steps:
  - attack: [Caustic Bronco]
  - resolve: all
  - expect: [{player: A, life: 16}, {player: B, life: 20}]
---
title: Colours come back after Celestial Dawn
mana: enough
players:
  A: {battlefield: [Celestial Dawn], hand: [Hill Giant]}
steps:
  - cast: Hill Giant
  - effect: "Destroy all enchantments."
  - expect: [{card: Hill Giant, is: red, isNot: white}]
---
title: Chandra, Pyromaster's copies of a sorcery can be cast
mana: enough
players:
  A: {battlefield: [{card: "Chandra, Pyromaster", counters: {loyalty: 8}}], library: [Divination, 20 Wastes]}
steps:
  - {activate: "Chandra, Pyromaster", ability: "−7"}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 6}]
---
title: Chaos Lord's gift overrides Control Magic
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Control Magic, attachedTo: Chaos Lord}]}
  B: {battlefield: [Chaos Lord]}
steps:
  - at: main1
  - expect: [{card: Chaos Lord, player: B}]
---
title: Conspiracy Theorist is paid once
mana: enough
players:
  A: {battlefield: [Conspiracy Theorist], hand: [2 Forest], choices: [yes, yes]}
steps:
  - attack: [Conspiracy Theorist]
  - resolve: all
  - expect: [{card: Wastes, zone: hand, count: 1}, {card: Forest, zone: hand, count: 1}]
---
title: Contractual Safeguard can spread its own shield counter
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears], hand: [Contractual Safeguard]}
steps:
  - cast: Contractual Safeguard
  - resolve: all
  - expect: [{zone: battlefield, counters: {shield: 1}, count: 2}]
---
title: Corrosion destroys one's own rusty artifacts, and cleans everything as it leaves
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Corrosion, {card: Sol Ring, counters: {rust: 1}}, {card: Hill Giant, counters: {rust: 1}}], choices: [yes]}
  B: {battlefield: [Mind Stone]}
steps:
  - at: main1
  - expect: [{card: Sol Ring, zone: graveyard}, {card: Mind Stone, counters: {rust: 1}}]
  - effect: "Destroy all enchantments."
  - resolve: all
  - expect: [{zone: battlefield, counters: {rust: 0}, count: 2}]
---
title: The opponent's demonstrated copy resolves first
mana: enough
players:
  A: {hand: [Creative Technique], library: [2 Hill Giant]}
  B: {library: [Grizzly Bears]}
steps:
  - cast: Creative Technique
  - resolve: 3
  - expect: [{card: Grizzly Bears}, {card: Hill Giant, count: 0}]
---
title: Creeping Dread drains nobody if its controller can't discard
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Creeping Dread]}
  B: {hand: [Shock]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}, {player: B, life: 20}]
---
title: Crystalline Giant can get a counter for a keyword that it has
mana: enough
players:
  A: {battlefield: [Levitation, {card: Crystalline Giant, counters: {+1/+1: 1, first strike: 1, deathtouch: 1, hexproof: 1, lifelink: 1, menace: 1, reach: 1, trample: 1, vigilance: 1}}]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: Crystalline Giant, counters: {flying: 1}}]
---
title: The vote is held without Custodi Squire
mana: enough
players:
  A: {hand: [Custodi Squire], graveyard: [Sol Ring], choices: [Custodi Squire]}
  B: {choices: [Sol Ring]}
steps:
  - cast: Custodi Squire
  - resolve: 1
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Danse Macabre can take a sacrificed commander
mana: enough
format: commander
rolls: [3]
players:
  A: {hand: [Danse Macabre]}
  B: {battlefield: [{card: "Krenko, Mob Boss", commander: true}]}
steps:
  - cast: Danse Macabre
  - resolve: all
  - expect: [{card: "Krenko, Mob Boss", player: A}]
---
title: Dawn Evangel sees its own enchanted death
mana: enough
players:
  A: {battlefield: [Dawn Evangel, {card: Holy Strength, attachedTo: Dawn Evangel}], graveyard: [Grizzly Bears]}
steps:
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: Dawnglow Infusion gains its life at once
players:
  A: {hand: [Dawnglow Infusion], mana: "{G}{W}{W}", battlefield: [Ajani's Pridemate]}
steps:
  - {cast: Dawnglow Infusion, x: 2}
  - resolve: all
  - expect: [{player: A, life: 24}, {card: Ajani's Pridemate, pt: 3/3}]
---
title: Decoy Gambit draws first, and then returns the creatures together
mana: enough
players:
  A: {hand: [Decoy Gambit]}
  B: {battlefield: [Underworld Dreams, Fate Unraveler], choices: [no]}
  C: {battlefield: [Hill Giant], choices: [yes]}
steps:
  - {cast: Decoy Gambit, targets: [Fate Unraveler, Hill Giant]}
  - resolve: all
  - expect: [{triggered: Fate Unraveler, count: 1}, {card: Fate Unraveler, zone: hand}, {card: Hill Giant}]
---
title: Deliver Unto Evil with two targets returns nothing
mana: enough
players:
  A: {hand: [Deliver Unto Evil], graveyard: [Shock, Fog]}
steps:
  - {cast: Deliver Unto Evil, targets: [Shock, Fog]}
  - resolve: all
  - expect: [{zone: hand, count: 0}]
---
title: Divine Intervention's draw ignores Platinum Angel
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  B: {battlefield: [Platinum Angel]}
steps:
  - at: upkeep
  - resolve: all
  - expect: [{draw: true}]
---
title: Dragon's Fire uses the Dragon's last power
mana: enough
players:
  A: {hand: [Dragon's Fire], battlefield: [Shivan Dragon], choices: [yes, Shivan Dragon]}
  B: {battlefield: [Wall of Stone]}
steps:
  - {cast: Dragon's Fire, targets: [Wall of Stone]}
  - {activate: Shivan Dragon, respond: true}
  - resolve: 1
  - {effect: "Exile target creature.", targets: [Shivan Dragon], respond: true}
  - resolve: all
  - expect: [{card: Wall of Stone, damage: 6}]
---
title: Dreams of Steel and Oil must take both cards
mana: enough
players:
  A: {hand: [Dreams of Steel and Oil], choices: [done, done]}
  B: {hand: [Sol Ring], graveyard: [Hill Giant]}
steps:
  - {cast: Dreams of Steel and Oil, targets: [B]}
  - resolve: all
  - expect: [{zone: exile, count: 2}]
---
title: Duel for Dominance gives its counter without a fight
mana: enough
players:
  A: {hand: [Duel for Dominance], battlefield: [Llanowar Elves, Grizzly Bears, Hill Giant]}
  B: {battlefield: [Gray Ogre]}
steps:
  - {cast: Duel for Dominance, targets: [Hill Giant, Gray Ogre]}
  - {effect: "Exile target creature.", targets: [Gray Ogre], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 4/4, damage: 0}]
---
title: Duplicity's face-down cards go when it changes hands
mana: enough
players:
  A: {hand: [Duplicity]}
steps:
  - cast: Duplicity
  - resolve: all
  - expect: [{zone: exile, is: face-down, count: 5}]
  - {effect: "Gain control of target enchantment.", targets: [Duplicity], by: B}
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 5}]
---
title: Elite Arcanist's copy can be kicked
mana: enough
players:
  A: {hand: [Elite Arcanist, Burst Lightning], battlefield: [Fervor], choices: [Burst Lightning, yes, yes, B]}
steps:
  - cast: Elite Arcanist
  - activate: Elite Arcanist
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Estrid's Mask does not save from a toughness of 0
mana: enough
players:
  A: {battlefield: ["Estrid, the Masked", Hill Giant]}
steps:
  - {activate: "Estrid, the Masked", ability: "−1", targets: [Hill Giant]}
  - effect: "All creatures get -3/-3 until end of turn."
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: An Etrata that has died stays, and her owner still shuffles
mana: enough
players:
  A: {battlefield: ["Etrata, the Silencer"]}
  B: {battlefield: [Hill Giant, Psychogenic Probe]}
steps:
  - attack: ["Etrata, the Silencer"]
  - at: damage
  - {effect: "Destroy target creature.", targets: ["Etrata, the Silencer"], respond: true}
  - resolve: all
  - expect: [{card: "Etrata, the Silencer", zone: graveyard}, {player: A, life: 18}]
---
title: Evangelize fails if its target goes to another opponent
mana: enough
players:
  A: {hand: [Evangelize], choices: [B]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - cast: Evangelize
  - {effect: "Gain control of target creature.", targets: [Hill Giant], by: C, respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: C}]
---
title: Evolving Door goes from no colour to one
mana: enough
players:
  A: {battlefield: [Evolving Door, Ornithopter], library: [Memnite, Watchwolf, Hill Giant]}
steps:
  - activate: Evolving Door
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: Phasing in does not trigger Eye of Singularity
mana: enough
players:
  A: {battlefield: [Eye of Singularity, Hill Giant], hand: [{card: Hill Giant, id: new}]}
steps:
  - {effect: "Target creature phases out.", targets: [Hill Giant]}
  - cast: new
  - at: turn 3
  - expect: [{card: Hill Giant, count: 2}]
---
title: The opponent picks Fatal Lore's mode, and the caster its targets
mana: enough
players:
  A: {hand: [Fatal Lore], choices: [Hill Giant, done]}
  B: {battlefield: [Grizzly Bears, Hill Giant], choices: [mode 2, X=2]}
steps:
  - cast: Fatal Lore
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}, {zone: hand, player: B, count: 2}]
---
title: Feather's copies of an Aura are tokens, and resolve first
mana: enough
players:
  A: {battlefield: ["Feather, Radiant Arbiter", Grizzly Bears], hand: [Holy Strength], choices: [Grizzly Bears]}
steps:
  - {cast: Holy Strength, targets: ["Feather, Radiant Arbiter"]}
  - resolve: 2
  - expect: [{card: Holy Strength, is: token, attachedTo: Grizzly Bears}, {card: Holy Strength, zone: stack}]
---
title: Finale of Promise's copies keep the mode
mana: enough
players:
  A: {hand: [Finale of Promise], graveyard: [Boros Charm], choices: [yes, mode 1, B, no, no, mode 2]}
steps:
  - {cast: Finale of Promise, x: 10, targets: [Boros Charm]}
  - resolve: all
  - expect: [{player: B, life: 8}]
---
title: Firemind's Foresight may find only some
mana: enough
players:
  A: {hand: [Firemind's Foresight], library: [Cancel, Counterspell, Shock], choices: [done, done, Shock]}
steps:
  - cast: Firemind's Foresight
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {zone: hand, count: 1}]
---
title: Fires of Invention counts itself and a countered spell
mana: enough
players:
  A: {hand: [Fires of Invention, Grizzly Bears, Shock]}
  B: {hand: [Counterspell]}
steps:
  - cast: Grizzly Bears
  - {cast: Counterspell, respond: true}
  - cast: Fires of Invention
  - resolve: all
  - expect: [{cannot: {cast: Shock}}]
---
title: Life for each of several things triggers Firesong and Sunspeaker once
mana: enough
players:
  A: {battlefield: [Firesong and Sunspeaker, 2 Hill Giant], hand: [Congregate], choices: [B]}
steps:
  - {cast: Congregate, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 26}, {player: B, life: 17}]
---
title: Flameskull's cards keep their timing, and only one is played
mana: enough
players:
  A: {battlefield: [Flameskull], library: [Forest, 3 Wastes]}
steps:
  - at: end
  - effect: "Destroy all creatures."
  - resolve: all
  - expect: [{cannot: {cast: Flameskull}}, {cannot: {play: Forest}}]
  - {at: turn 3, play: Forest}
  - expect: [{cannot: {cast: Flameskull}}]
---
title: Flash Foliage makes a creature become blocked only once
mana: enough
players:
  A: {battlefield: [Deeproot Warrior]}
  B: {hand: [2 Flash Foliage]}
steps:
  - attack: [Deeproot Warrior]
  - {at: blockers, cast: Flash Foliage}
  - cast: Flash Foliage
  - resolve: all
  - expect: [{triggered: Deeproot Warrior, count: 1}]
---
title: Flash Foliage triggers what watches each blocker
mana: enough
players:
  A: {battlefield: [Benalish Cavalry]}
  B: {hand: [Flash Foliage], battlefield: [Wall of Stone]}
steps:
  - attack: [Benalish Cavalry]
  - block: [{card: Wall of Stone, attacker: Benalish Cavalry}]
  - cast: Flash Foliage
  - resolve: all
  - expect: [{triggered: Benalish Cavalry, count: 2}]
---
title: Frontier Warmonger helps one opponent against another
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {battlefield: [Frontier Warmonger]}
  C: {life: 20}
steps:
  - attack: [{card: Hill Giant, defender: C}, {card: Grizzly Bears, defender: B}]
  - resolve: all
  - expect: [{card: Hill Giant, has: menace}, {card: Grizzly Bears, lacks: menace}]
---
title: X is 0 when Gavi pays for cycling
players:
  A: {battlefield: ["Gavi, Nest Warden"], hand: [Shark Typhoon]}
steps:
  - expect: [{cannot: {activate: Shark Typhoon, x: 3}}, {can: {activate: Shark Typhoon}}]
---
title: Geralf counts Zombies that enter together
mana: enough
players:
  A: {battlefield: ["Geralf, the Fleshwright"]}
steps:
  - effect: "Create three 2/2 black Zombie creature tokens."
  - resolve: all
  - expect: [{card: Zombie, pt: 4/4, count: 3}]
---
title: Ghost of Ramirez DePietro can't reach an earlier turn's card
mana: enough
players:
  A: {battlefield: [Ghost of Ramirez DePietro], library: [Shock, 5 Wastes], choices: [Shock]}
steps:
  - effect: "Mill a card."
  - {at: turn 3, attack: [Ghost of Ramirez DePietro]}
  - at: main2
  - expect: [{card: Shock, zone: graveyard}]
---
title: Ghostfire Blade is cheap for a face-down creature
players:
  A: {battlefield: [Ghostfire Blade, Forest, Hill Giant, {card: Gray Ogre, faceDown: true, id: hidden}]}
steps:
  - expect: [{can: {activate: Ghostfire Blade, targets: [hidden]}}, {cannot: {activate: Ghostfire Blade, targets: [Hill Giant]}}]
---
title: Gilded Drake is sacrificed if its target has left
mana: enough
players:
  A: {hand: [Gilded Drake], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Gilded Drake
  - resolve: 1
  - {effect: "Exile target creature.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Gilded Drake, zone: graveyard}]
---
title: Gnostro counts spells on resolution
mana: enough
players:
  A: {battlefield: ["Gnostro, Voice of the Crags"], hand: [Fog]}
steps:
  - {activate: "Gnostro, Voice of the Crags", modes: [3]}
  - {cast: Fog, respond: true}
  - resolve: all
  - expect: [{player: A, life: 21}]
---
title: Goblin Test Pilot can hit itself
mana: enough
players:
  A: {battlefield: [Goblin Test Pilot, Ivory Mask]}
  B: {battlefield: [Ivory Mask]}
steps:
  - activate: Goblin Test Pilot
  - resolve: all
  - expect: [{card: Goblin Test Pilot, zone: graveyard}]
---
title: Golden Demise misses what changes hands later
mana: enough
players:
  A: {battlefield: [10 Forest, Hill Giant], hand: [Golden Demise]}
  B: {battlefield: [Wall of Stone]}
steps:
  - cast: Golden Demise
  - {effect: "Gain control of target creature.", targets: [Hill Giant], by: B}
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Wall of Stone, pt: -2/6}]
---
title: Gollum counts life gained, whatever was lost
mana: enough
players:
  A: {battlefield: ["Gollum, Obsessed Stalker"]}
steps:
  - attack: ["Gollum, Obsessed Stalker"]
  - effect: "You gain 3 life and lose 3 life."
  - at: turn 2
  - expect: [{player: B, life: 16}]
---
title: Grim Captain's Call goes on past a missing type
mana: enough
players:
  A: {hand: [Grim Captain's Call], graveyard: [Vampire Nighthawk, Lord of Atlantis]}
steps:
  - cast: Grim Captain's Call
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Gurzigost's damage goes to the planeswalker that it attacks
mana: enough
players:
  A: {battlefield: [Gurzigost], hand: [Forest]}
  B: {battlefield: [Jace Beleren, Wall of Stone]}
steps:
  - activate: Gurzigost
  - attack: [{card: Gurzigost, defender: Jace Beleren}]
  - block: [{card: Wall of Stone, attacker: Gurzigost}]
  - at: main2
  - expect: [{card: Jace Beleren, zone: graveyard}, {player: B, life: 20}]
---
title: Gustha's Scepter triggers as it leaves
mana: enough
players:
  A: {battlefield: [Gustha's Scepter], hand: [Shock]}
steps:
  - {activate: Gustha's Scepter, ability: "{T}: Exile"}
  - effect: "Exile all artifacts."
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}]
---
title: Haldan reaches earlier cards, and only while he is there
mana: enough
players:
  A: {battlefield: ["Pako, Arcane Retriever"], hand: ["Haldan, Avid Arcanist"], choices: [no]}
  B: {library: [Shock, Wastes]}
steps:
  - attack: ["Pako, Arcane Retriever"]
  - {at: main2, cast: "Haldan, Avid Arcanist"}
  - resolve: all
  - expect: [{can: {cast: Shock, by: A}}]
  - effect: "Destroy all creatures."
  - expect: [{cannot: {cast: Shock, by: A}}]
---
title: Hama Pashar repeats the same room
mana: enough
players:
  A: {battlefield: ["Hama Pashar, Ruin Seeker"], choices: [Tomb of Annihilation]}
steps:
  - effect: "Venture into the dungeon."
  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 18}]
---
title: Hazezon's Sand Warriors stay if he leaves first
mana: enough
players:
  A: {hand: [Hazezon Tamar], battlefield: [2 Forest]}
steps:
  - cast: Hazezon Tamar
  - at: turn 3 upkeep
  - {effect: "Destroy all creatures.", respond: true}
  - resolve: all
  - expect: [{zone: battlefield, is: token, count: 2}]
---
title: Hazoret's Undying Fury gives no later permission
mana: enough
players:
  A: {hand: [Hazoret's Undying Fury], library: [4 Grizzly Bears], choices: [yes, no]}
steps:
  - cast: Hazoret's Undying Fury
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 1}, {cannot: {cast: Grizzly Bears}}]
---
title: Hithlain Rope can pass to a teammate
mana: enough
format: two-headed-giant
players:
  A: {hand: []}
  B: {battlefield: [Hithlain Rope]}
  C: {hand: []}
  D: {hand: []}
steps:
  - {activate: Hithlain Rope, ability: "{2}"}
  - resolve: all
  - expect: [{card: Hithlain Rope, player: A}]
---
title: A creature stays suspected without Hot Pursuit
mana: enough
players:
  A: {hand: [Hot Pursuit]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Hot Pursuit
  - effect: "Destroy all enchantments."
  - at: turn 2
  - expect: [{card: Hill Giant, has: menace}, {can: {attack: []}}]
---
title: Hurkyl counts spells from before she came
mana: enough
players:
  A: {hand: [Fog, "Hurkyl, Master Wizard"], library: [Shock, Divination, 5 Wastes], choices: [Shock]}
steps:
  - cast: Fog
  - cast: "Hurkyl, Master Wizard"
  - at: end
  - resolve: all
  - expect: [{card: Shock, zone: hand}, {zone: hand, count: 1}]
---
title: Hypergenesis goes on after one player passes
mana: enough
players:
  A: {hand: [Bloodbraid Elf, Forest], library: [Hypergenesis, Wastes], choices: [yes, no, Forest]}
  B: {hand: [Island, Swamp]}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Forest}, {card: Island}, {card: Swamp}]
---
title: Ichneumon Druid counts for each player
mana: enough
players:
  A: {battlefield: [Ichneumon Druid]}
  B: {hand: [2 Opt]}
  C: {hand: [Fog]}
steps:
  - cast: Opt
  - cast: Fog
  - cast: Opt
  - resolve: all
  - expect: [{player: B, life: 16}, {player: C, life: 20}]
---
title: Imperial Mask's token is an enchantment
mana: enough
format: two-headed-giant
players:
  A: {hand: [Imperial Mask]}
  B: {hand: []}
  C: {hand: []}
  D: {hand: []}
steps:
  - cast: Imperial Mask
  - resolve: all
  - expect: [{card: Imperial Mask, player: B, is: [token, Enchantment], isNot: Creature}, {card: Imperial Mask, count: 2}]
---
title: Mana through Initiates of the Ebon Hand is not snow
players:
  A: {battlefield: [Initiates of the Ebon Hand, Snow-Covered Forest], hand: [Icehide Golem]}
steps:
  - activate: Initiates of the Ebon Hand
  - expect: [{player: A, mana: "{B}"}, {cannot: {cast: Icehide Golem}}]
---
title: Iridescent Hornbeetle counts counters that a creature enters with
mana: enough
players:
  A: {battlefield: [Iridescent Hornbeetle], hand: [Spike Feeder]}
steps:
  - cast: Spike Feeder
  - at: turn 2
  - expect: [{card: Insect, is: token, count: 2}]
---
title: Jace Reawakened can be cast in an opponent's first turn
mana: enough
players:
  A: {hand: [Jace Reawakened], battlefield: [Vedalken Orrery]}
steps:
  - expect: [{cannot: {cast: Jace Reawakened}}]
  - at: turn 2
  - expect: [{can: {cast: Jace Reawakened, by: A}}]
---
title: Jeskai Infiltrator makes two face-down creatures
mana: enough
players:
  A: {battlefield: [Jeskai Infiltrator]}
steps:
  - attack: [Jeskai Infiltrator]
  - at: main2
  - expect: [{card: face-down, pt: 2/2, count: 2}]
---
title: Jeweled Amulet makes no mana with none noted
mana: enough
players:
  A: {battlefield: [{card: Jeweled Amulet, counters: {charge: 1}}]}
steps:
  - {activate: Jeweled Amulet, ability: "{T}, Remove"}
  - expect: [{player: A, mana: ""}]
---
title: Kaldring plays a snow land
mana: enough
players:
  A: {battlefield: ["Kaldring, the Rimestaff"], graveyard: [Snow-Covered Forest, Forest]}
steps:
  - expect: [{cannot: {activate: "Kaldring, the Rimestaff", targets: [Forest]}}]
  - {activate: "Kaldring, the Rimestaff", targets: [Snow-Covered Forest]}
  - play: Snow-Covered Forest
  - expect: [{card: Snow-Covered Forest, tapped: true}]
---
title: Kheru Mind-Eater's card can be evoked
mana: enough
players:
  A: {battlefield: [Kheru Mind-Eater]}
  B: {hand: [Mulldrifter]}
steps:
  - attack: [Kheru Mind-Eater]
  - {at: main2, cast: Mulldrifter, by: A, using: evoke}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Knight of Grace stops only opponents' black sources
mana: enough
players:
  A: {battlefield: [{card: Knight of Grace, tapped: true}], hand: [Murder]}
  B: {battlefield: [Royal Assassin], hand: [Shock]}
steps:
  - expect: [{can: {cast: Murder, targets: [Knight of Grace]}}, {cannot: {activate: Royal Assassin, targets: [Knight of Grace]}}, {can: {cast: Shock, targets: [Knight of Grace]}}]
---
title: Laccolith Rig adds to a Laccolith's own ability
mana: enough
players:
  A: {battlefield: [Laccolith Grunt, {card: Laccolith Rig, attachedTo: Laccolith Grunt}], choices: [Wall of Stone, Wall of Stone]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Laccolith Grunt]
  - block: [{card: Wall of Stone, attacker: Laccolith Grunt}]
  - at: main2
  - expect: [{card: Wall of Stone, damage: 4}]
---
title: Laccolith Rig's controller decides
mana: enough
players:
  A: {battlefield: [Hill Giant, Grizzly Bears], choices: [Wall of Stone]}
  B: {battlefield: [Wall of Stone, {card: Laccolith Rig, attachedTo: Hill Giant}], choices: [Grizzly Bears]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
  - at: main2
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Wall of Stone, damage: 0}]
---
title: Leonin Arbiter does not stop looking
mana: enough
players:
  A: {hand: [Impulse], battlefield: [Leonin Arbiter]}
steps:
  - cast: Impulse
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Leyline Tyrant's damage is a second trigger
mana: enough
players:
  A: {battlefield: [Leyline Tyrant], choices: [yes, X=3, B]}
steps:
  - effect: "Destroy all creatures."
  - resolve: 1
  - expect: [{player: B, life: 20}, {zone: stack, count: 1}]
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Liar's Pendulum draws only for a wrong guess and a revealed hand
mana: enough
players:
  A: {battlefield: [2 Liar's Pendulum], hand: [Shock], choices: [Shock, no, Shock, yes]}
  B: {choices: [no, no]}
steps:
  - activate: Liar's Pendulum
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
  - activate: Liar's Pendulum
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}]
---
title: Lich's Mirror allows no mulligan
mana: enough
players:
  A: {battlefield: [Lich's Mirror], choices: [mulligan]}
  B: {battlefield: [Hill Giant]}
steps:
  - effect: "You lose 20 life."
  - expect: [{zone: hand, player: A, count: 7}, {card: Hill Giant}]
