title: "Memory Jar gives each player their own cards back"
mana: enough
players:
  A: {battlefield: [Memory Jar], hand: [Opt]}
  B: {hand: [Shock]}
steps:
  - activate: Memory Jar
  - at: end
  - resolve: all
  - expect: [{zone: hand, count: 2}, {card: Opt, zone: hand, player: A}, {card: Shock, zone: hand, player: B}]
---
title: "Chains of Mephistopheles mills a player with no hand"
mana: enough
players:
  A: {battlefield: [Chains of Mephistopheles]}
  B: {}
steps:
  - effect: "Draw a card."
  - resolve: all
  - expect: [{zone: hand, count: 0}, {zone: graveyard, count: 1}]
---
title: "Chains of Mephistopheles lets a player who discards draw"
mana: enough
players:
  A: {battlefield: [Chains of Mephistopheles], hand: [Opt]}
  B: {}
steps:
  - effect: "Draw a card."
  - resolve: all
  - expect: [{card: Wastes, zone: hand}, {zone: graveyard, count: 1}]
---
title: "Sphinx's Tutelage stops at two cards of different colours"
mana: enough
players:
  A: {battlefield: [Sphinx's Tutelage]}
  B: {library: [2 Shock, Opt, Shock, Forest]}
steps:
  - effect: "Draw a card."
  - resolve: all
  - expect: [{zone: graveyard, player: B, count: 4}]
---
title: Exiling a creature instead triggers the reflexive ability, and a creature that just dies does not
players:
  A: {mana: enough, battlefield: ["Nemata, Primeval Warden", Grizzly Bears], hand: [2 Murder]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {player: A, zone: battlefield, count: 2}, {cites: 603.12}]
---
title: "The Master keeps its myriad tokens"
mana: enough
players:
  A: {battlefield: ["The Master, Multiplied"]}
  B: {}
  C: {}
steps:
  - attack: ["The Master, Multiplied"]
  - at: turn 2 upkeep
  - resolve: all
  - expect: [{card: "The Master, Multiplied", count: 2}]
---
title: "Truce pays for the cards that each player goes without"
mana: enough
players:
  A: {hand: [Truce], choices: [yes, X=2]}
  B: {choices: [no]}
steps:
  - cast: Truce
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 24}]
---
title: One replacement covers an opponent's creature that dies and their creature card that is discarded, but no other card
players:
  A: {mana: enough, battlefield: ["Anafenza, the Foremost"], hand: [Murder, Mind Rot]}
  B: {battlefield: [Hill Giant], hand: [Grizzly Bears, Shock]}
steps:
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: exile}, {card: Shock, zone: graveyard}]
---
title: A creature that is returned to hand didn't die, and one that is destroyed did
players:
  A: {mana: enough, battlefield: ["Taeko, the Patient Avalanche", Hill Giant, Grizzly Bears], hand: [Murder, Unsummon]}
steps:
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: "Taeko, the Patient Avalanche", pt: 4/5}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: "Taeko, the Patient Avalanche", pt: 5/6}]
---
title: Cards that are exiled again have entered once, and come back at the end step
rolls: [15]
players: {A: {mana: enough, battlefield: [Elvish Visionary], hand: [Lae'zel's Acrobatics]}}
steps:
  - cast: Lae'zel's Acrobatics
  - resolve: all
  - expect: [{card: Elvish Visionary, zone: exile}, {player: A, zone: hand, count: 1}]
  - {at: end, resolve: all}
  - expect: [{card: Elvish Visionary, zone: battlefield}, {player: A, zone: hand, count: 2}]
---
title: Rocco lets each player play only the card that they exiled
mana: enough
players:
  A: {battlefield: ["Rocco, Street Chef"], library: [Shock, Forest]}
  B: {library: [Opt, Forest]}
steps:
  - at: turn 2 upkeep
  - expect: [{can: {cast: Shock, by: A}}, {can: {cast: Opt, by: B}}, {cannot: {cast: Opt, by: A}}, {cannot: {cast: Shock, by: B}}]
---
title: Elixir counts the cards that it shuffles in
mana: enough
players:
  A: {battlefield: [Elixir], graveyard: [Shock, Opt, Forest]}
steps:
  - {activate: Elixir}
  - resolve: all
  - expect: [{player: A, life: 22}]
