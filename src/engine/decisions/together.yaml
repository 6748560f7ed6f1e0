title: Phyrexian Dreadnought can't be kept by sacrificing nothing
players:
  A: {hand: [Phyrexian Dreadnought], mana: "{C}", battlefield: [Gray Ogre], choices: [yes]}
  B: {}
steps:
  - cast: Phyrexian Dreadnought
  - resolve: all
  - expect: [{card: Phyrexian Dreadnought, zone: graveyard}]
---
title: A cost with a least total can't be paid with less
players:
  A: {battlefield: [Mossbridge Troll, Gray Ogre, The Capitoline Triad]}
  B: {}
steps:
  - expect: [{cannot: {activate: Mossbridge Troll}}, {cannot: {activate: The Capitoline Triad}}]
---
title: With enough, the fewest that reach the total are assumed
players:
  A: {battlefield: [Mossbridge Troll, 2 Craw Wurm]}
  B: {}
steps:
  - activate: Mossbridge Troll
  - resolve: all
  - expect: [{card: Craw Wurm, tapped: true, count: 2}]
---
title: Fabrication Foundry exiles two artifacts whose mana values add up to X
players:
  A: {battlefield: [Fabrication Foundry, 3 Plains, Sol Ring, Alpha Myr], graveyard: [Darksteel Ingot]}
  B: {}
steps:
  - {activate: Fabrication Foundry, ability: "{2}", x: 3, targets: [Darksteel Ingot]}
  - resolve: all
  - expect: [{card: Darksteel Ingot}, {card: Sol Ring, zone: exile}, {card: Alpha Myr, zone: exile}]
---
title: A dual land is left for the choice that only it fits
players:
  A: {battlefield: [Bayou, Swamp], graveyard: ["Jarad, Golgari Lich Lord"]}
  B: {}
steps:
  - {activate: "Jarad, Golgari Lich Lord", ability: Sacrifice}
  - resolve: all
  - expect: [{card: Bayou, zone: graveyard}, {card: Swamp, zone: graveyard}, {card: "Jarad, Golgari Lich Lord", zone: hand}]
---
title: One dual land is not both a Swamp and a Forest to sacrifice
players:
  A: {battlefield: [Bayou], graveyard: ["Jarad, Golgari Lich Lord"]}
  B: {}
steps:
  - expect: [{cannot: {activate: "Jarad, Golgari Lich Lord", ability: Sacrifice}}]
---
title: Dryad Arbor alone is not a creature and a land to sacrifice
cards:
  - {name: Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Sacrifice a creature and a land. If you do, you gain 5 life."}
players:
  A: {battlefield: [Dryad Arbor], hand: [Rite]}
  B: {}
steps:
  - cast: Rite
  - resolve: all
  - expect: [{card: Dryad Arbor}, {player: A, life: 20}]
---
title: Drawing one of four cards does not trigger “when you do”
players:
  A: {battlefield: [{card: The Royal Scions, counters: {loyalty: 9}}], hand: [3 Forest], choices: [B]}
  B: {battlefield: ["Narset, Parter of Veils"]}
steps:
  - {activate: The Royal Scions, ability: "-8"}
  - resolve: all
  - expect: [{player: B, life: 20}]
---
title: Phyrexian Dreadnought stays for two Wurms
players:
  A: {hand: [Phyrexian Dreadnought], mana: "{C}", battlefield: [Gray Ogre, 2 Craw Wurm], choices: [yes, Craw Wurm, Craw Wurm]}
  B: {}
steps:
  - cast: Phyrexian Dreadnought
  - resolve: all
  - expect: [{card: Phyrexian Dreadnought}, {card: Craw Wurm, zone: graveyard, count: 2}]
