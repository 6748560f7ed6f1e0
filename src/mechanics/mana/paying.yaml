title: A Signet is paid for with a land, and its mana pays for the spell
players: {A: {battlefield: [Forest, Azorius Signet], hand: [Coral Merfolk, Grizzly Bears]}, B: {}}
steps:
  - expect: [{can: {cast: Coral Merfolk}}, {cannot: {cast: Grizzly Bears}}]
---
title: Two Signets alone can't start each other
players: {A: {battlefield: [Azorius Signet, Boros Signet], hand: [Savannah Lions]}, B: {}}
steps:
  - expect: [{cannot: {cast: Savannah Lions}}]
---
title: One land starts a chain of Signets, in the order that leaves the right colours
players: {A: {battlefield: [Wastes, Gruul Signet, Azorius Signet], hand: [Trained Armodon, Centaur Courser]}, B: {}}
steps:
  - expect: [{cannot: {cast: Trained Armodon}}]
  - cast: Centaur Courser
  - expect: [{player: A, tapped: true, zone: battlefield, count: 3}, {player: A, mana: ""}]
---
title: A filter land turns one colour into two of another
players: {A: {battlefield: [Mountain, Fire-Lit Thicket], hand: [Elvish Warrior]}, B: {}}
steps:
  - cast: Elvish Warrior
  - resolve: all
  - expect: [{card: Elvish Warrior, count: 1}]
---
title: Matching finds what taking the lands in order would miss
players: {A: {battlefield: [Savannah, Forest], hand: [Watchwolf]}, B: {}}
steps:
  - expect: [{can: {cast: Watchwolf}}]
---
title: A pain land hurts only when its colour is needed
players: {A: {battlefield: [Karplusan Forest, Forest, Karplusan Forest], hand: [Grizzly Bears, Llanowar Elves]}, B: {}}
steps:
  - cast: Grizzly Bears
  - expect: [{player: A, life: 20}]
  - cast: Llanowar Elves
  - expect: [{player: A, life: 19}]
---
title: Lands are used before a Treasure, and no more than is needed
players: {A: {battlefield: [Treasure, Sol Ring, 2 Forest], hand: [Centaur Courser]}, B: {}}
steps:
  - cast: Centaur Courser
  - expect: [{card: Treasure, count: 1}, {card: Forest, tapped: true, count: 1}, {player: A, mana: ""}]
---
title: A payment leaves the later spell its colour
players: {A: {battlefield: [Forest, Mountain, Plains], hand: [Grizzly Bears, Shock]}, B: {}}
steps:
  - cast: Grizzly Bears
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: The pool is spent first, and what is left is lost as the phase ends
players: {A: {battlefield: [2 Swamp], hand: [Dark Ritual, Walking Corpse]}, B: {}}
steps:
  - cast: Dark Ritual
  - cast: Walking Corpse
  - expect: [{player: A, mana: "{B}"}, {card: Swamp, tapped: true, count: 1}]
  - {at: end, expect: [{player: A, mana: ""}]}
---
title: Ashnod's Altar is used once for each creature
players: {A: {battlefield: [Ashnod's Altar, 2 Grizzly Bears], hand: [Juggernaut, Obsianus Golem]}, B: {}}
steps:
  - expect: [{cannot: {cast: Obsianus Golem}}]
  - cast: Juggernaut
  - expect: [{card: Grizzly Bears, count: 0}]
---
title: A creature can't both tap for mana and be tapped for Springleaf Drum
players: {A: {battlefield: [Llanowar Elves, Springleaf Drum], hand: [Grizzly Bears, Savannah Lions]}, B: {}}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}, {can: {cast: Savannah Lions}}]
---
title: A land does not pay for its own tap ability
players: {A: {battlefield: [Rogue's Passage, 3 Wastes, Grizzly Bears]}, B: {}}
steps:
  - expect: [{cannot: {activate: Rogue's Passage, ability: "{4}"}}]
---
title: A storage land gives up as many counters as are needed
players: {A: {battlefield: [{card: Mage-Ring Network, counters: {storage: 5}}], hand: [Juggernaut]}, B: {}}
steps:
  - cast: Juggernaut
  - expect: [{card: Mage-Ring Network, counters: {storage: 1}}]
---
title: A Phyrexian symbol is paid with life only when there is no mana for it
players: {A: {battlefield: [Mountain], hand: [2 Gut Shot]}, B: {}}
steps:
  - {cast: Gut Shot, targets: [B]}
  - expect: [{player: A, life: 20}]
  - {cast: Gut Shot, targets: [B]}
  - expect: [{player: A, life: 18}]
---
title: Only mana from a snow source pays the snow symbol
players: {A: {battlefield: [Forest], hand: [Arcum's Astrolabe, Snow-Covered Forest]}, B: {}}
steps:
  - expect: [{cannot: {cast: Arcum's Astrolabe}}]
  - play: Snow-Covered Forest
  - expect: [{can: {cast: Arcum's Astrolabe}}]
---
title: Restricted mana pays only for what it names
players: {A: {battlefield: [Ancient Ziggurat], hand: [Shock, Savannah Lions]}, B: {}}
steps:
  - {cast: Shock, targets: [B], attempt: true}
  - expect: [{cites: "106.6"}, {can: {cast: Savannah Lions}}, {zone: stack, count: 0}]
---
title: Mana that is spent on a creature spell gives it haste
players: {A: {battlefield: [Generator Servant], hand: [Bronze Sable]}, B: {}}
steps:
  - activate: Generator Servant
  - cast: Bronze Sable
  - resolve: all
  - expect: [{card: Bronze Sable, has: haste}]
---
title: Chromatic Orrery lets any mana pay a coloured symbol
players: {A: {battlefield: [Chromatic Orrery], hand: [Serra Angel]}, B: {}}
steps:
  - expect: [{can: {cast: Serra Angel}}]
---
title: Nykthos is told the colour that the spell needs
players: {A: {battlefield: ["Nykthos, Shrine to Nyx", 2 Wastes, 2 Elvish Warrior], hand: [Leatherback Baloth]}, B: {}}
steps:
  - cast: Leatherback Baloth
  - expect: [{player: A, mana: "{G}"}]
---
title: Omnath keeps green mana and no other
players: {A: {battlefield: ["Omnath, Locus of Mana", Forest, Mountain]}, B: {}}
steps:
  - activate: Forest
  - activate: Mountain
  - {at: end, expect: [{player: A, mana: "{G}"}, {card: "Omnath, Locus of Mana", pt: 2/2}]}
---
title: An ability that draws a card is no mana ability, and uses the stack
players: {A: {battlefield: [Chromatic Sphere, Wastes]}, B: {}}
steps:
  - activate: Chromatic Sphere
  - expect: [{zone: stack, count: 1}, {player: A, mana: ""}]
---
title: Sunburst counts the colours that were spent
players: {A: {battlefield: [2 Savannah], hand: [Pentad Prism]}, B: {}}
steps:
  - cast: Pentad Prism
  - resolve: all
  - expect: [{card: Pentad Prism, counters: {charge: 2}}]
---
title: Mana Flare adds the type that the land produced, and payment knows it
players: {A: {battlefield: [Mana Flare, Savannah], hand: [Elvish Warrior, Watchwolf]}, B: {}}
steps:
  - expect: [{cannot: {cast: Watchwolf}}]
  - cast: Elvish Warrior
  - expect: [{player: A, mana: ""}, {cites: 605.4a}]
---
title: Myr Superion takes only mana from creatures
players: {A: {battlefield: [2 Forest, Llanowar Elves], hand: [Myr Superion, Llanowar Elves]}, B: {}}
steps:
  - expect: [{cannot: {cast: Myr Superion}}]
  - cast: Llanowar Elves
  - {at: turn 3, cast: Myr Superion}
  - expect: [{card: Llanowar Elves, tapped: true, count: 2}]
---
title: Throne of Eldraine's mana and its cost both go by the chosen colour
players: {A: {battlefield: [Throne of Eldraine, 3 Mountain], hand: [Leatherback Baloth, Woolly Thoctar], choices: [green]}, B: {}}
steps:
  - expect: [{can: {cast: Leatherback Baloth}}, {cannot: {cast: Woolly Thoctar}}, {cannot: {activate: Throne of Eldraine, ability: "{3}"}}]
---
title: Path of Ancestry scries for a creature of the commander's type
format: commander
players:
  A: {battlefield: [Path of Ancestry], command: ["Ezuri, Renegade Leader"], hand: [Llanowar Elves, Birds of Paradise]}
  B: {}
steps:
  - cast: Birds of Paradise
  - expect: [{zone: stack, count: 1}]
  - {at: turn 3, cast: Llanowar Elves}
  - expect: [{zone: stack, count: 2}]
---
title: Mana that is added for each of several things can be of several colours
players: {A: {battlefield: [4 Bayou], hand: [Culling Ritual], choices: [black, green]}, B: {battlefield: [2 Grizzly Bears]}}
steps:
  - cast: Culling Ritual
  - resolve: all
  - expect: [{player: A, mana: "{B}{G}"}]
---
title: A card in hand can pay with its own mana ability, but not for itself
players: {A: {battlefield: [2 Mountain], hand: [Simian Spirit Guide, Goblin Chariot]}, B: {}}
steps:
  - expect: [{cannot: {cast: Simian Spirit Guide}}]
  - cast: Goblin Chariot
  - expect: [{card: Simian Spirit Guide, zone: exile}]
---
title: Payment keeps the artifact that the rest of the cost must sacrifice
players: {A: {battlefield: [Treasure, Mountain], hand: [Shrapnel Blast, Mountain]}, B: {}}
steps:
  - expect: [{cannot: {cast: Shrapnel Blast}}]
  - play: Mountain
  - expect: [{can: {cast: Shrapnel Blast}}]
---
title: Payment leaves untapped the creature that the rest of the cost must tap
players: {A: {battlefield: [Llanowar Elves, Muster Bell]}, B: {}}
cards:
  - {name: Muster Bell, type_line: Enchantment, oracle_text: "{1}, Tap an untapped creature you control: Draw a card."}
steps:
  - expect: [{cannot: {activate: Muster Bell}}]
---
title: A once-a-turn mana ability is used once
players: {A: {battlefield: [Wall of Roots], hand: [Grizzly Bears, Llanowar Elves]}, B: {}}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}, {can: {cast: Llanowar Elves}}]
---
title: Lion's Eye Diamond can't be activated in the middle of a payment
players: {A: {battlefield: [Lion's Eye Diamond], hand: [Llanowar Elves]}, B: {}}
steps:
  - expect: [{cannot: {cast: Llanowar Elves}}]
---
title: Life that is paid for mana must be there to pay
players: {A: {life: 1, battlefield: [2 Mana Confluence], hand: [Grizzly Bears]}, B: {}}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}]
---
title: A hybrid symbol of two and a colour takes either
players: {A: {battlefield: [Plains, 4 Wastes], hand: [Spectral Procession]}, B: {battlefield: [5 Wastes], hand: [Flame Javelin]}}
steps:
  - expect: [{can: {cast: Spectral Procession}}, {cannot: {cast: Flame Javelin}}]
---
title: Many Signets and filter lands do not stall the search
players:
  A:
    battlefield: [2 Forest, Azorius Signet, Boros Signet, Dimir Signet, Golgari Signet, Gruul Signet, Izzet Signet, Orzhov Signet, Rakdos Signet,
      Selesnya Signet, Simic Signet, Mystic Gate, Sunken Ruins, Graven Cairns, Fire-Lit Thicket, Wooded Bastion, Prismatic Lens, Gilded Lotus]
    hand: [Progenitus, Khalni Hydra, "Kozilek, the Great Distortion"]
  B: {}
steps:
  - expect: [{can: {cast: Khalni Hydra}}, {can: {cast: "Kozilek, the Great Distortion"}}]
  - cast: Progenitus
  - expect: [{zone: stack, count: 1}]
---
title: Too little of a colour is refused, however many sources there are
cards:
  - {name: Crimson Colossus, mana_cost: "{6}{R}{R}{R}{R}{R}{R}", type_line: Creature — Giant, power: "9", toughness: "9"}
players:
  A:
    battlefield: [3 Forest, Azorius Signet, Boros Signet, Dimir Signet, Golgari Signet, Gruul Signet, Izzet Signet, Orzhov Signet, Rakdos Signet,
      Selesnya Signet, Simic Signet, Mystic Gate, Sunken Ruins, Wooded Bastion, Fetid Heath, Twilight Mire]
    hand: [Crimson Colossus]
  B: {}
steps:
  - expect: [{cannot: {cast: Crimson Colossus}}]
