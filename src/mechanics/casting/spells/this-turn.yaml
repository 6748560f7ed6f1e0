title: Emrakul has protection from a permanent only in the turn in which it was cast
players:
  A: {mana: enough, hand: [Icy Manipulator]}
  B: {battlefield: ["Emrakul, the World Anew"]}
steps:
  - {cast: Icy Manipulator}
  - resolve: all
  - expect: [{cannot: {activate: Icy Manipulator, targets: ["Emrakul, the World Anew"]}}]
  - {at: turn 2}
  - expect: [{can: {activate: Icy Manipulator, targets: ["Emrakul, the World Anew"]}}]
---
title: Summoning Trap is free once an opponent has countered a creature spell
players:
  A: {battlefield: [2 Forest], hand: [Grizzly Bears, Summoning Trap]}
  B: {mana: enough, hand: [Counterspell]}
steps:
  - expect: [{cannot: {cast: Summoning Trap}}]
  - {cast: Grizzly Bears}
  - {cast: Counterspell, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{can: {cast: Summoning Trap}}]
---
title: Once Upon a Time is free only as the first spell
players:
  A: {hand: [Ornithopter, Once Upon a Time]}
steps:
  - expect: [{can: {cast: Once Upon a Time}}]
  - {cast: Ornithopter}
  - resolve: all
  - expect: [{cannot: {cast: Once Upon a Time}}]
---
title: Deep Gnome Terramancer ignores a land that is played
players:
  A: {battlefield: [], hand: [Evolving Wilds], library: [Forest]}
  B: {battlefield: [Deep Gnome Terramancer], library: [2 Plains]}
steps:
  - {play: Evolving Wilds}
  - expect: [{triggered: Deep Gnome Terramancer, count: 0}]
  - {activate: Evolving Wilds}
  - resolve: all
  - expect: [{card: Plains, player: B}]
---
title: Rod of Absorption's spells share one total
players:
  A: {mana: enough, battlefield: [Rod of Absorption], hand: [2 Revitalize]}
steps:
  - {cast: Revitalize}
  - {cast: Revitalize}
  - {activate: Rod of Absorption, x: 3}
  - resolve: all
  - expect: [{player: A, life: 29}]
---
title: Transmute Artifact's greater card is lost unless the difference is paid
players:
  A: {mana: enough, battlefield: [Sol Ring], hand: [Transmute Artifact], library: [Juggernaut], choices: [no]}
steps:
  - {cast: Transmute Artifact}
  - resolve: all
  - expect: [{card: Juggernaut, zone: graveyard}]
---
title: Transmute Artifact's difference is paid
players:
  A: {battlefield: [Bonesplitter, 6 Island], hand: [Transmute Artifact], library: [Juggernaut], choices: [yes]}
steps:
  - {cast: Transmute Artifact}
  - resolve: all
  - expect: [{card: Juggernaut}, {card: Island, tapped: true, count: 5}]
---
title: Satoru draws only where no mana was spent
players:
  A: {mana: enough, battlefield: ["Satoru, the Infiltrator"], hand: [Ornithopter, Grizzly Bears]}
steps:
  - {cast: Ornithopter}
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Korvold counts the card types of what was sacrificed
players:
  A: {battlefield: [Viscera Seer, Ornithopter, 2 Swamp, 2 Mountain, 2 Forest], hand: ["Korvold, Gleeful Glutton"], choices: [Ornithopter]}
steps:
  - expect: [{cannot: {cast: "Korvold, Gleeful Glutton"}}]
  - {activate: Viscera Seer}
  - resolve: all
  - expect: [{can: {cast: "Korvold, Gleeful Glutton"}}]
---
title: Soulfire Grand Master returns only the next spell
players:
  A: {mana: enough, battlefield: [Soulfire Grand Master], hand: [Shock]}
steps:
  - {activate: Soulfire Grand Master}
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Shock, zone: graveyard}]
---
title: Twinning Glass needs a spell of the same name this turn
players:
  A: {battlefield: [Twinning Glass, 2 Mountain], hand: [2 Boltwave, Hill Giant]}
steps:
  - {cast: Boltwave}
  - {activate: Twinning Glass}
  - resolve: all
  - expect: [{player: B, life: 14}, {card: Hill Giant, zone: hand}]
---
title: Hellish Rebuke punishes only damage to its caster
players:
  A: {mana: enough, hand: [Hellish Rebuke], battlefield: [Hill Giant]}
  B: {battlefield: [{card: Prodigal Sorcerer, id: first}, {card: Prodigal Sorcerer, id: second}]}
steps:
  - {cast: Hellish Rebuke}
  - {activate: first, targets: [A]}
  - {activate: second, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Prodigal Sorcerer, count: 1}, {player: B, life: 18}]
---
title: Tablet of the Guilds gives life for each chosen colour
players:
  A: {mana: enough, hand: [Tablet of the Guilds, Watchwolf, Hill Giant, Grizzly Bears], choices: [green, white]}
steps:
  - {cast: Tablet of the Guilds}
  - {cast: Watchwolf}
  - {cast: Hill Giant}
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{player: A, life: 23}]
