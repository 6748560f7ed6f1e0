title: An ability triggers when the echo cost is paid
mana: enough
players:
  A: {hand: [Shah of Naar Isle], choices: [yes]}
steps:
  - {cast: Shah of Naar Isle}
  - {at: turn 3 main1}
  - expect: [{card: Shah of Naar Isle}, {triggered: Shah of Naar Isle, ability: When}]
---
title: Nothing triggers when the echo cost is not paid
mana: enough
players:
  A: {hand: [Shah of Naar Isle], choices: [no]}
steps:
  - {cast: Shah of Naar Isle}
  - {at: turn 3 main1}
  - expect: [{card: Shah of Naar Isle, zone: graveyard}, {zone: hand, player: B, count: 1}]
---
title: Another cost can be paid in place of your own echo costs
players:
  A: {battlefield: [Thick-Skinned Goblin], mana: "{R}", hand: [Goblin Patrol], choices: [yes]}
steps:
  - {cast: Goblin Patrol}
  - {at: turn 3 main1}
  - expect: [{card: Goblin Patrol}]
---
title: An opponent's other echo cost is of no use to you
players:
  A: {mana: "{R}", hand: [Goblin Patrol]}
  B: {battlefield: [Thick-Skinned Goblin]}
steps:
  - {cast: Goblin Patrol}
  - {at: turn 3 main1}
  - expect: [{card: Goblin Patrol, zone: graveyard}]
