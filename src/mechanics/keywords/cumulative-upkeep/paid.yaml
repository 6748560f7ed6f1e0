title: Paying the cumulative upkeep triggers, with the new age counter counted
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Hibernation's End], library: [Grizzly Bears, Llanowar Elves, Forest], choices: [yes]}
steps:
  - {at: main1}
  - expect: [{card: Llanowar Elves}, {card: Grizzly Bears, count: 0}]
---
title: Not paying it is no payment
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Hibernation's End], library: [Llanowar Elves, Forest], choices: [no]}
steps:
  - {at: main1}
  - expect: [{card: Llanowar Elves, count: 0}]
---
title: The damage for an unpaid upkeep counts the age counters as they last were
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [{card: Heart of Bogardan, counters: {age: 2}}], choices: [no, B]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: B, life: 16}]
