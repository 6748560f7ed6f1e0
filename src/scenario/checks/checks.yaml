title: Triggers are counted by source, ability and player, mana triggers too
players:
  A: {battlefield: [Blood Artist, 2 Grizzly Bears, Forest, {card: Wild Growth, attachedTo: Forest}, Monastery Swiftspear]}
  B: {battlefield: [Blood Artist, Soul Warden]}
steps:
  - activate: Forest
  - effect: Destroy all Bears.
  - expect:
      - {triggered: Blood Artist, count: 4}
      - {triggered: Blood Artist, player: B, count: 2}
      - {triggered: A's Blood Artist, ability: Whenever, count: 2}
      - {triggered: Wild Growth}
      - {triggered: Soul Warden, count: 0}
      - {triggered: Monastery Swiftspear, ability: prowess, count: 0}
---
title: What an undone action triggered is not counted
players:
  A: {battlefield: [Mountain], hand: [Lightning Strike]}
  B: {battlefield: [Phantasmal Bear]}
steps:
  - {cast: Lightning Strike, targets: [Phantasmal Bear], attempt: true}
  - expect: [{triggered: Phantasmal Bear, count: 0}]
---
title: Whose turn it is, who has priority, and a draw
mana: enough
players:
  A: {life: 4, hand: [Flame Rift]}
  B: {life: 4, hand: [Opt]}
steps:
  - cast: Opt
  - expect: [{turn: 1, active: A, priority: B, draw: false}]
  - resolve: all
  - expect: [priority: A]
  - {at: turn 2, expect: [{turn: 2}, {active: B}]}
  - {at: turn 3, cast: Flame Rift}
  - resolve: all
  - expect: [draw: true]
---
title: Cards are revealed by instructions and by static abilities, and not by being looked at
mana: enough
players:
  A: {hand: [Duress, Merfolk Branchwalker, Opt], library: [Island, Swamp, Plains]}
  B: {battlefield: [Courser of Kruphix], hand: [Shock, Forest], library: [Mountain]}
steps:
  - {cast: Duress, targets: [B]}
  - cast: Merfolk Branchwalker
  - cast: Opt
  - resolve: all
  - expect: [revealed: Shock, {revealed: Forest, player: B}, revealed: Island, revealed: Mountain, {revealed: Swamp, count: 0}]
---
title: An answer is judged by the next question of its kind
mana: enough
players:
  A: {hand: [Nekrataal, Diabolic Edict]}
  B: {battlefield: [Gladecover Scout, Hill Giant, Walking Corpse, Forest]}
steps:
  - expect:
      - can: {answer: Hill Giant}
      - cannot: {answer: Gladecover Scout, by: A}
      - cannot: {answer: Walking Corpse}
      - can: {answer: Gladecover Scout, by: B}
      - cannot: {answer: Forest, by: B}
  - cast: Nekrataal
  - {cast: Diabolic Edict, targets: [B]}
---
title: A yes that can't be paid for, and an assignment that is short of lethal, are not legal
players:
  A: {battlefield: [Colossal Dreadmaw], mana: "{R}", hand: [Shock]}
  B: {battlefield: [Hill Giant], mana: enough, hand: [Mana Leak]}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Mana Leak, targets: [Shock], respond: true}
  - expect: [cannot: {answer: yes}, can: {answer: no}]
  - attack: [Colossal Dreadmaw]
  - block: [{card: Hill Giant, attacker: Colossal Dreadmaw}]
  - expect:
      - can: {answer: {divide: {Hill Giant: 4, B: 2}}}
      - cannot: {answer: {divide: {Hill Giant: 2, B: 4}}}
  - at: end-combat
---
title: Attacks and blocks are tried without being made
players:
  A: {battlefield: [Boggart Brute, Wind Drake, {card: Hill Giant, new: true}]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - expect:
      - can: {attack: [Boggart Brute, Wind Drake]}
      - cannot: {attack: [Hill Giant]}
      - can: {attack: [Hill Giant], at: turn 3}
      - {turn: 1}
      - {card: Wind Drake, tapped: false}
  - attack: [Boggart Brute, Wind Drake]
  - expect:
      - cannot: {block: [{card: Grizzly Bears, attacker: Wind Drake}]}
      - cannot: {block: [{card: Grizzly Bears, attacker: Boggart Brute}]}
      - can: {block: [{card: Grizzly Bears, attacker: Boggart Brute}, {card: Grizzly Bears, attacker: Boggart Brute}]}
