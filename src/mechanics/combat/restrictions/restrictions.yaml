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
