title: A creature that must attack does so, unless it can't
players: {A: {battlefield: [Juggernaut, {card: Goblin Brigand, new: true}]}, B: {}}
steps:
  - {at: main2, expect: [{player: B, life: 15}, {cites: "508.1d"}]}
---
title: Nobody has to pay to obey a requirement
players: {A: {battlefield: [Juggernaut, 2 Mountain]}, B: {battlefield: [Propaganda]}}
steps:
  - {at: main2, expect: [{player: B, life: 20}]}
---
title: A cost to attack is paid for each creature, and those not paid for stay home
players: {A: {battlefield: [3 Grizzly Bears, 5 Mountain]}, B: {battlefield: [Propaganda]}}
steps:
  - {attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears], attempt: true}
  - {at: main2, expect: [{player: B, life: 16}, {card: Mountain, tapped: true, count: 4}, {cites: "508.1h"}]}
---
title: With room for one attacker, it has to be the one that must attack
players: {A: {battlefield: [Grizzly Bears, Juggernaut]}, B: {battlefield: [Silent Arbiter]}}
steps:
  - {attack: Grizzly Bears, attempt: true}
  - expect: [{card: Juggernaut, is: attacking}, {card: Grizzly Bears, isNot: attacking}]
---
title: A creature that must attack but can't attack alone brings company
players: {A: {battlefield: [Mogg Flunkies, Grizzly Bears, 2 Mountain], hand: [Furor of the Bitten]}, B: {}}
steps:
  - {cast: Furor of the Bitten, targets: [Mogg Flunkies]}
  - {at: main2, expect: [{player: B, life: 13}]}
---
title: One creature can't block menace, even if it must block
players: {A: {battlefield: [Boggart Brute]}, B: {battlefield: [Watchdog]}}
steps:
  - attack: Boggart Brute
  - {at: blockers, expect: [{card: Watchdog, isNot: blocking}]}
---
title: A creature that must block menace brings a second blocker
players: {A: {battlefield: [Boggart Brute]}, B: {battlefield: [Watchdog, Grizzly Bears]}}
steps:
  - attack: Boggart Brute
  - {at: blockers, expect: [{card: Watchdog, is: blocking}, {card: Grizzly Bears, is: blocking}]}
---
title: A lure draws every blocker that is able
players:
  A: {battlefield: [Taunting Elf, Hill Giant]}
  B: {battlefield: [2 Grizzly Bears, {card: Runeclaw Bear, tapped: true}]}
steps:
  - attack: [Taunting Elf, Hill Giant]
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}], attempt: true}
  - {at: main2, expect: [{player: B, life: 17}, {card: Taunting Elf, zone: graveyard}, {cites: "509.1c"}]}
---
title: A thousand creatures with menace attack into a hundred and one that must block
players:
  A: {battlefield: [1000 Boggart Brute, Grand Melee]}
  B: {life: 5000, battlefield: [101 Wall of Stone]}
steps:
  - {at: blockers, expect: [{card: Boggart Brute, is: attacking, count: 1000}, {card: Wall of Stone, is: blocking, count: 101}]}
---
title: “Defending player controls an Island” is asked of the player attacked
players: {A: {battlefield: [2 Sea Serpent, Island]}, B: {}, C: {battlefield: [Island]}}
steps:
  - {attack: [{card: Sea Serpent, defender: B}, {card: Sea Serpent, defender: C}], attempt: true}
  - {at: main2, expect: [{player: B, life: 20}, {player: C, life: 15}, {cites: "508.1c"}]}
---
title: “Creatures without flying can't block” reaches one that enters later
players:
  A: {battlefield: [Hill Giant, 2 Mountain], hand: [Falter]}
  B: {battlefield: [2 Forest], hand: [Ashcoat Bear]}
steps:
  - cast: Falter
  - attack: Hill Giant
  - cast: Ashcoat Bear
  - {block: [{card: Ashcoat Bear, attacker: Hill Giant}], attempt: true}
  - {at: main2, expect: [{player: B, life: 17}]}
---
title: A creature that can block an additional creature divides its damage
players: {A: {battlefield: [2 Grizzly Bears]}, B: {battlefield: [Two-Headed Giant of Foriys]}}
steps:
  - attack: [Grizzly Bears, Grizzly Bears]
  - block: [{card: Two-Headed Giant of Foriys, attacker: [Grizzly Bears, Grizzly Bears]}]
  - {at: main2, expect: [{card: Grizzly Bears, zone: graveyard, count: 2}]}
---
title: A Wall attacks despite defender and assigns damage by toughness
players: {A: {battlefield: [High Alert, Wall of Stone]}, B: {}}
steps:
  - attack: Wall of Stone
  - {at: main2, expect: [{player: B, life: 12}]}
---
title: Once one creature attacks under War's Toll, all must
players: {A: {battlefield: [Grizzly Bears, Hill Giant]}, B: {battlefield: [War's Toll]}}
steps:
  - {at: main2, expect: [{player: B, life: 20}]}
  - {at: turn 3, attack: Grizzly Bears, attempt: true}
  - {at: main2, expect: [{player: B, life: 15}]}
---
title: A creature can't attack a player whom it has attacked this turn
players: {A: {battlefield: [Port Razer]}, B: {}, C: {}}
steps:
  - attack: [{card: Port Razer, defender: B}]
  - {attack: [{card: Port Razer, defender: C}]}
  - {attack: [{card: Port Razer, defender: B}], attempt: true}
  - {at: main2, expect: [{player: B, life: 16}, {player: C, life: 16}]}
---
title: Each Phyrexian cost to attack is paid by itself
players: {A: {battlefield: [2 Grizzly Bears, Plains]}, B: {battlefield: [Norn's Annex]}}
steps:
  - attack: [Grizzly Bears, Grizzly Bears]
  - {at: main2, expect: [{player: A, life: 18}, {player: B, life: 16}]}
---
title: Lethal damage is measured against power as soon as the effect begins
mana: enough
players:
  A: {battlefield: [{card: Giant Spider, damage: 2}, {card: Wall of Wood}], hand: ["Zilortha, Strength Incarnate"]}
  B: {}
steps:
  - {cast: "Zilortha, Strength Incarnate"}
  - resolve: all
  - expect: [{card: Giant Spider, zone: graveyard}, {card: Wall of Wood}]
---
title: A trampler must assign damage up to the blocker's power
mana: enough
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: ["Zilortha, Strength Incarnate", Giant Spider]}
steps:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{card: Giant Spider, attacker: Colossal Dreadmaw}]}
  - {at: main2}
  - expect: [{player: B, life: 16}]
---
title: Damage stays on the one creature through the cleanup step
mana: enough
players:
  A: {battlefield: [{card: Ancient Adamantoise, damage: 3}]}
  B: {battlefield: [{card: Craw Wurm, damage: 1}]}
steps:
  - {at: turn 2}
  - expect: [{card: Ancient Adamantoise, damage: 3}, {card: Craw Wurm, damage: 0}]
---
title: Attacking does not tap
mana: enough
players:
  A: {battlefield: [Johan, Grizzly Bears]}
  B: {}
steps:
  - {attack: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, tapped: false}]
---
title: Another player chooses the attackers, and the active player what they attack
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], choices: [C]}
  B: {hand: [Master Warcraft]}
  C: {}
steps:
  - {cast: Master Warcraft}
  - {attack: [{card: Hill Giant, defender: B}]}
  - {at: main2}
  - expect: [{player: C, life: 17}, {player: B, life: 20}]
---
title: Two creatures attack different players
mana: enough
players:
  A: {battlefield: [Canal Courier, Grizzly Bears, Hill Giant]}
  B: {}
  C: {}
steps:
  - {attack: [{card: Canal Courier, defender: B}, {card: Grizzly Bears, defender: B}]}
  - resolve: all
  - expect: [{triggered: Canal Courier, count: 0}]
  - {at: turn 4, attack: [{card: Canal Courier, defender: B}, {card: Grizzly Bears, defender: C}]}
  - resolve: all
  - expect: [{triggered: Canal Courier, count: 1}]
---
title: An unblocked creature may assign its damage to a creature
mana: enough
players:
  A: {battlefield: [Cunning Giant], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - {attack: [Cunning Giant]}
  - {at: main2}
  - expect: [{card: Hill Giant, zone: graveyard}, {player: B, life: 20}]
---
title: The defending player divides the attacker's damage
mana: enough
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Defensive Formation, Grizzly Bears, Wall of Stone], choices: [{divide: {Wall of Stone: 3}}]}
steps:
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Wall of Stone, attacker: Hill Giant}]}
  - {at: main2}
  - expect: [{card: Grizzly Bears}, {card: Wall of Stone, damage: 3}]
---
title: A creature that has just arrived is spared for not attacking
mana: enough
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, {card: Craw Wurm, new: true}]}
  B: {battlefield: [Total War]}
steps:
  - {attack: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm}]
---
title: The attacked player sends the attacker at another player
mana: enough
players:
  A: {battlefield: [{card: Capricopian, counters: {+1/+1: 1}}]}
  B: {choices: [yes, C]}
  C: {}
steps:
  - {attack: [{card: Capricopian, defender: B}]}
  - expect: [{cannot: {activate: Capricopian, by: C}}]
  - {activate: Capricopian, by: B}
  - {at: main2}
  - expect: [{player: C, life: 18}]
---
title: Powers are exchanged for the combat
mana: enough
players:
  A: {battlefield: [Craw Wurm]}
  B: {battlefield: [Serene Master]}
steps:
  - {attack: [Craw Wurm]}
  - {block: [{card: Serene Master, attacker: Craw Wurm}]}
  - {at: main2}
  - expect: [{card: Craw Wurm, zone: graveyard}, {card: Serene Master, pt: 0/2}]
---
title: A melded permanent enters attacking
mana: enough
players:
  A: {battlefield: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}
  B: {}
steps:
  - {attack: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}
  - resolve: 1
  - expect: [{card: "Mishra, Lost to Phyrexia", tapped: true, is: attacking}]
---
title: The chosen creatures attack in that turn, the others can't, and afterwards all is as before
mana: enough
players:
  A: {battlefield: [Oracle en-Vec]}
  B: {battlefield: [Grizzly Bears, Hill Giant], choices: [Grizzly Bears, done]}
steps:
  - {activate: Oracle en-Vec, targets: [B]}
  - resolve: all
  - expect: [{cannot: {attack: [Grizzly Bears, Hill Giant], at: turn 2}}]
  - {at: turn 4 main1}
  - expect: [{player: A, life: 18}, {can: {attack: [Hill Giant]}}]
---
title: Each pair of tokens must attack its own opponent
mana: enough
players:
  A: {hand: [Furygale Flocking]}
  B: {}
  C: {}
steps:
  - {cast: Furygale Flocking}
  - {at: main2}
  - expect: [{player: B, life: 14}, {player: C, life: 14}]
