title: An X that the text defines is paid in full
players:
  A: {battlefield: [{card: Voodoo Doll, counters: {pin: 2}}, 3 Island], hand: [Island]}
  B: {}
steps:
  - expect: [{cannot: {activate: Voodoo Doll}}]
  - {play: Island}
  - {activate: Voodoo Doll, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: An X may depend on the target
players:
  A: {mana: "{R}", hand: [Lava Spike]}
  B: {battlefield: [Reflecting Mirror, 3 Island]}
steps:
  - {cast: Lava Spike, targets: [B]}
  - {activate: Reflecting Mirror, targets: [Lava Spike], respond: true}
  - resolve: all
  - expect: [{player: A, life: 17}, {card: Island, tapped: true, count: 2}]
---
title: A spell that targets another player keeps its target
mana: enough
players:
  A: {hand: [Lava Spike]}
  B: {battlefield: [Reflecting Mirror]}
steps:
  - {cast: Lava Spike, targets: [A]}
  - {activate: Reflecting Mirror, targets: [Lava Spike], respond: true}
  - resolve: all
  - expect: [{player: A, life: 17}]
---
title: Cleaving away the definition leaves X to be chosen
mana: enough
players:
  A: {hand: [2 Lantern Flare], battlefield: [2 Grizzly Bears]}
  B: {battlefield: [Colossal Dreadmaw]}
steps:
  - {cast: Lantern Flare, using: normal, targets: [Colossal Dreadmaw]}
  - {cast: Lantern Flare, using: cleave, x: 3, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, damage: 5}, {player: A, life: 25}]
---
title: Only the color that was chosen last is kept off
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Chromatic Armor, attachedTo: Hill Giant, chose: [green]}], hand: [Shock], choices: [red]}
steps:
  - {activate: Chromatic Armor}
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 0}]
---
title: An X that describes the target is the target's mana value
players:
  A: {battlefield: [Relentless Dead, 3 Wastes], graveyard: [Scathe Zombies], choices: [yes, yes]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Shock, by: B, targets: [Relentless Dead]}
  - resolve: all
  - expect: [{card: Scathe Zombies, zone: battlefield}, {card: Relentless Dead, zone: graveyard}]
---
title: A lesser X can't be paid for the target, and the card that died is not another card
players:
  A: {battlefield: [Relentless Dead, 2 Wastes], graveyard: [Scathe Zombies], choices: [yes, yes]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - {cast: Shock, by: B, targets: [Relentless Dead]}
  - resolve: all
  - expect: [{card: Scathe Zombies, zone: graveyard}, {card: Relentless Dead, zone: graveyard}]
