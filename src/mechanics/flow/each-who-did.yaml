title: Orzhov Advokist holds off only those who took the counters
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Orzhov Advokist], choices: [no]}
  B: {battlefield: [Hill Giant], choices: [yes]}
  C: {battlefield: [Grizzly Bears], choices: [no]}
steps:
  - resolve: all
  - at: turn 2
  - expect: [{cannot: {attack: [{card: Hill Giant, defender: A}]}}, {can: {attack: [{card: Hill Giant, defender: C}]}}]
  - at: turn 3
  - expect: [{can: {attack: [{card: Grizzly Bears, defender: A}]}}]
---
title: Noble Heritage protects from each opponent who took the counters
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Noble Heritage, {card: "Isamaru, Hound of Konda", commander: true}]}
  B: {battlefield: [Hill Giant], hand: [Shock]}
  C: {battlefield: [Grizzly Bears], hand: [Lightning Bolt]}
steps:
  - at: main1
  - expect: [{cannot: {cast: Shock, by: B, targets: [A]}}, {cannot: {cast: Lightning Bolt, by: C, targets: [A]}}, {can: {cast: Shock, by: B, targets: [C]}}]
---
title: Bringer of the Last Gift leaves behind what was sacrificed, whoever controlled it
mana: enough
players:
  A: {battlefield: [{card: Hill Giant, owner: B}, Grizzly Bears], graveyard: [Serra Angel], hand: [Bringer of the Last Gift]}
  B: {graveyard: [Air Elemental]}
steps:
  - cast: Bringer of the Last Gift
  - resolve: all
  - expect: [{card: Serra Angel}, {card: Air Elemental}, {card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]
