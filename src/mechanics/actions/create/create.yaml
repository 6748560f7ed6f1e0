title: Two doublers make four times as many tokens, and only for their controller
players:
  A: {battlefield: [2 Plains, Parallel Lives, Anointed Procession], hand: [Raise the Alarm]}
  B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
steps:
  - {cast: Raise the Alarm, by: A}
  - {cast: Raise the Alarm, by: B}
  - resolve: all
  - expect: [{card: Soldier Token, player: A, count: 8}, {card: Soldier Token, player: B, count: 2}]
---
title: Academy Manufactor turns a Clue into one of each
players:
  A: {battlefield: [Plains, Academy Manufactor], hand: [Thraben Inspector]}
  B: {}
steps:
  - cast: Thraben Inspector
  - resolve: all
  - expect: [{card: Clue, count: 1}, {card: Food, count: 1}, {card: Treasure, count: 1}]
---
title: Kiki-Jiki's copy has haste, takes no counters, and goes at the end step
players:
  A: {battlefield: ["Kiki-Jiki, Mirror Breaker", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  B: {}
steps:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, is: token, pt: 2/2, has: haste}]
  - {at: end, resolve: all}
  - expect: [{card: Grizzly Bears, count: 1}]
---
title: A second Role from the same player replaces the first
players:
  A: {battlefield: [2 Mountain, Grizzly Bears], hand: [2 Monstrous Rage]}
  B: {}
steps:
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Monster, count: 1}, {card: Grizzly Bears, pt: 7/3, has: trample}, {cites: 704.5z}]
---
title: A token's text can name the card that created it
players:
  A: {battlefield: [Mountain, Gutter Grime, Grizzly Bears], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Ooze, pt: 1/1}]
---
title: A token's own power and toughness apply before an older effect that sets them
players:
  A: {battlefield: [Godhead of Awe, Voice of Resurgence, Mountain], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Voice of Resurgence]}
  - resolve: all
  - expect: [{card: Elemental, pt: 1/1}]
---
title: An Aura that outlived its host has nothing to copy
start: turn 1 upkeep
players:
  A: {battlefield: [Sol Ring, {card: Mechanized Production, attachedTo: Sol Ring}]}
  B: {battlefield: [2 Mountain], hand: [Shatter]}
steps:
  - {cast: Shatter, targets: [Sol Ring], respond: true}
  - resolve: all
  - expect: [{card: Sol Ring, count: 0}, {cites: 608.2h}]
---
title: An Aura that left together with its host still copies it
start: turn 1 upkeep
players:
  A: {battlefield: [Sol Ring, {card: Mechanized Production, attachedTo: Sol Ring}]}
  B: {battlefield: [Nevinyrral's Disk, Mountain]}
steps:
  - {activate: Nevinyrral's Disk, respond: true}
  - resolve: all
  - expect: [{card: Sol Ring, is: token, count: 1}]
---
title: An Aura that triggers on its host's death copies the creature that died
cards:
  - {name: Echo, mana_cost: "{U}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nWhen enchanted creature dies, create a token that's a copy of that creature."}
players:
  A: {battlefield: [Mountain, Grizzly Bears, {card: Echo, attachedTo: Grizzly Bears}], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, is: token, count: 1}]
---
title: A legendary token's text calls it by its own name
mana: enough
players:
  A: {hand: ["Ka-Zar of the Savage Land", Forest]}
  B: {}
steps:
  - cast: Ka-Zar of the Savage Land
  - play: Forest
  - resolve: all
  - expect: [{card: Zabu, pt: 3/3}, {card: Ka-Zar of the Savage Land, pt: 3/2}]
---
title: Tokens are tied to the Saproling Burst that created them
mana: enough
players:
  A: {battlefield: [{card: Saproling Burst, id: first, counters: {fade: 4}}, {card: Saproling Burst, id: second, counters: {fade: 3}}]}
  B: {}
steps:
  - activate: first
  - activate: second
  - {effect: "Destroy target enchantment.", targets: [first]}
  - resolve: all
  - expect: [{card: Saproling, count: 1}, {card: Saproling, pt: 2/2}]
---
title: A token takes the chosen colour and type
mana: enough
players:
  A: {battlefield: [{card: "Volrath's Laboratory", chose: [red, Goblin]}]}
  B: {}
steps:
  - activate: Volrath's Laboratory
  - resolve: all
  - expect: [{card: Goblin, is: [red, Goblin], pt: 2/2}]
---
title: Ghired's populated token is attacking
mana: enough
players:
  A: {battlefield: ["Ghired, Conclave Exile", {card: Hill Giant, token: true}]}
  B: {}
steps:
  - attack: ["Ghired, Conclave Exile"]
  - at: end
  - expect: [{player: B, life: 15}]
---
title: Hazezon counts lands when the tokens are made
mana: enough
players:
  A: {battlefield: [2 Forest], hand: [Hazezon Tamar, Plains]}
  B: {}
steps:
  - cast: Hazezon Tamar
  - play: Plains
  - at: turn 3 main1
  - expect: [{card: Sand Warrior, count: 3}]
---
title: Tatsumasa comes back only when its token dies
mana: enough
players:
  A: {battlefield: ["Tatsumasa, the Dragon's Fang"]}
  B: {}
steps:
  - {activate: "Tatsumasa, the Dragon's Fang", ability: "{6}"}
  - resolve: all
  - expect: [{card: "Tatsumasa, the Dragon's Fang", zone: exile}]
  - {effect: "Destroy all creatures."}
  - resolve: all
  - expect: [{card: "Tatsumasa, the Dragon's Fang"}]
---
title: Faerie Artisans exiles its older tokens and keeps the new one
mana: enough
start: turn 2 main1
players:
  A: {battlefield: [Faerie Artisans]}
  B: {hand: [Hill Giant, Grizzly Bears]}
steps:
  - cast: Hill Giant
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Hill Giant, player: A, count: 0}, {card: Grizzly Bears, player: A}]
---
title: Kav's Lander lasts through this turn's end step and the opponent's
mana: enough
players:
  A: {hand: [Kav Landseeker]}
  B: {}
steps:
  - cast: Kav Landseeker
  - at: turn 3 main1
  - expect: [{card: Lander}]
  - at: turn 4 upkeep
  - expect: [{card: Lander, count: 0}]
---
title: Nissa's token is as large as her loyalty after the cost is paid
players:
  A: {battlefield: [{card: "Nissa, Ascended Animist", counters: {loyalty: 3}}]}
steps:
  - {activate: "Nissa, Ascended Animist", ability: "+1"}
  - resolve: all
  - expect: [{is: token, zone: battlefield, pt: 4/4}]
---
title: "Soul Separator makes a Zombie of the card's size"
mana: enough
players:
  A: {battlefield: [Soul Separator], graveyard: [Giant Spider]}
  B: {}
steps:
  - {activate: Soul Separator, targets: [Giant Spider]}
  - resolve: all
  - resolve: all
  - expect: [{card: Zombie, pt: 2/4}]
