title: A commander returns to the command zone, and costs two more each time
format: commander
players:
  A: {battlefield: [2 Plains], command: ["Isamaru, Hound of Konda"], hand: [2 Plains]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - cast: Isamaru, Hound of Konda
  - {cast: Shock, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - play: Plains
  - expect: [{card: "Isamaru, Hound of Konda", zone: command}, {cannot: {cast: "Isamaru, Hound of Konda"}}]
  - {at: turn 3, cast: "Isamaru, Hound of Konda"}
  - expect: [{card: Plains, tapped: true, count: 3}, {cites: 903.8}]
---
title: Twenty-one combat damage from one commander loses the game
format: commander
players: {A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, counters: {+1/+1: 9}}]}, B: {}}
steps:
  - attack: Isamaru, Hound of Konda
  - {at: main2, expect: [{player: B, lost: false}]}
  - {at: turn 3, attack: "Isamaru, Hound of Konda"}
  - {at: main2, expect: [{player: B, life: 18, lost: true}, {cites: 903.10a}]}
---
title: Lands make mana in the commander's colour identity, which counts the symbols in its text
format: commander
players: {A: {battlefield: [Command Tower], command: ["Bosh, Iron Golem"]}, B: {battlefield: [Command Tower]}}
steps:
  - expect: [{card: Command Tower, player: A, couldProduce: [R]}, {card: Command Tower, player: B, couldProduce: []}]
---
title: Casts from the command zone are counted
format: commander
players: {A: {battlefield: [2 Island, 2 Mountain], command: [Captain Vargus Wrath]}, B: {}}
steps:
  - cast: Captain Vargus Wrath
  - {at: turn 3, attack: Captain Vargus Wrath}
  - {at: main2, expect: [{player: B, life: 38}]}
---
title: A cost that counts a commander's colours is nothing for a colourless one, and unpayable without one
format: commander
players:
  A: {battlefield: [War Room, 3 Forest], command: [Medomai the Ageless]}
  B: {battlefield: [War Room, 3 Forest], command: ["Karn, Silver Golem"]}
  C: {battlefield: [War Room, 3 Forest]}
steps:
  - {activate: A's War Room, ability: "{3}"}
  - {activate: B's War Room, ability: "{3}"}
  - {activate: C's War Room, ability: "{3}", attempt: true}
  - resolve: all
  - expect:
      - {player: A, life: 38}
      - {player: B, life: 40}
      - {zone: hand, player: B, count: 1}
      - {zone: hand, player: C, count: 0}
      - {cites: 903.4f}
