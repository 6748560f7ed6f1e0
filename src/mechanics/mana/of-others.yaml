title: "Another's lands pay for a spell, and not for an ability"
players:
  A: {hand: [Piracy, Hill Giant], battlefield: [2 Island, Shivan Dragon]}
  B: {battlefield: [4 Mountain]}
steps:
  - expect: [{cannot: {cast: Hill Giant}}]
  - cast: Piracy
  - resolve: all
  - expect: [{cannot: {activate: Shivan Dragon}}]
  - cast: Hill Giant
  - expect: [{card: Mountain, tapped: true, count: 4}]
---
title: "Their mana keeps its own restriction too, and their controller can still use them"
players:
  A: {hand: [Piracy, Shock, Llanowar Elves], battlefield: [2 Island]}
  B: {hand: [Grizzly Bears, Ambush Viper], battlefield: [Ancient Ziggurat, Sol Ring]}
steps:
  - cast: Piracy
  - resolve: all
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Llanowar Elves}}, {can: {cast: Ambush Viper, by: B}}]
  - {activate: Ancient Ziggurat, by: A, mana: "{G}"}
  - expect: [{player: A, mana: "{G}"}]
---
title: "A player taps each land, and loses the mana to the caster"
players:
  A: {hand: [Drain Power], battlefield: [2 Island]}
  B: {battlefield: [Forest, Mountain, {card: Swamp, tapped: true}, Sol Ring], mana: "{W}"}
steps:
  - {cast: Drain Power, targets: [B]}
  - resolve: all
  - expect: [{player: A, mana: "{W}{R}{G}"}, {player: B, mana: ""}, {card: Sol Ring, tapped: false}]
---
title: "The mana that is taken keeps its restriction"
players:
  A: {hand: [Drain Power, Shock], battlefield: [2 Island]}
  B: {battlefield: [Ancient Ziggurat], choices: [red]}
steps:
  - {cast: Drain Power, targets: [B]}
  - resolve: all
  - expect: [{player: A, mana: "{R}"}, {cannot: {cast: Shock}}]
---
title: "Only the black mana that is spent on X gives life"
players:
  A: {hand: [Soul Burn], battlefield: [2 Swamp, 2 Mountain, 2 Forest]}
  B: {}
steps:
  - {cast: Soul Burn, x: 3, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}, {player: A, life: 21}]
---
title: "The caster says which mana that was"
players:
  A: {hand: [Soul Burn], battlefield: [3 Swamp, 2 Mountain], choices: [X=0]}
  B: {}
steps:
  - {cast: Soul Burn, x: 2, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 20}]
