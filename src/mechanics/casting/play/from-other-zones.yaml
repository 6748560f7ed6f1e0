title: "Tenacious Underdog comes back only by blitz"
mana: enough
players:
  A: {graveyard: [Tenacious Underdog]}
  B: {}
steps:
  - expect: [{cannot: {cast: Tenacious Underdog, using: normal}}]
  - cast: Tenacious Underdog
  - resolve: all
  - expect: [{card: Tenacious Underdog, has: haste}, {player: A, life: 18}]
---
title: "Haakon is cast from a graveyard and not from a hand"
mana: enough
players:
  A: {graveyard: ["Haakon, Stromgald Scourge"]}
  B: {hand: ["Haakon, Stromgald Scourge"]}
steps:
  - {cast: "A's Haakon, Stromgald Scourge"}
  - at: turn 2 main1
  - resolve: all
  - expect: [{card: "Haakon, Stromgald Scourge"}, {cannot: {cast: "Haakon, Stromgald Scourge", by: B}}]
---
title: "A land that Serra Paragon lets be played is exiled afterwards"
mana: enough
players:
  A: {battlefield: [Serra Paragon, Island], graveyard: [Forest]}
  B: {}
steps:
  - play: Forest
  - effect: "Destroy all lands."
  - resolve: all
  - expect: [{card: Forest, zone: exile}, {card: Island, zone: graveyard}, {player: A, life: 22}]
---
title: "What Kaldring lets be played enters tapped"
mana: enough
players:
  A: {battlefield: ["Kaldring, the Rimestaff"], graveyard: [Snow-Covered Forest]}
  B: {}
steps:
  - {activate: "Kaldring, the Rimestaff", targets: [Snow-Covered Forest]}
  - play: Snow-Covered Forest
  - resolve: all
  - expect: [{card: Snow-Covered Forest, tapped: true}]
---
title: "Kethis lets a legendary land and a legendary spell be played"
mana: enough
players:
  A: {battlefield: ["Kethis, the Hidden Hand"], graveyard: [2 Mox Amber, Karakas, Mox Opal, Opt]}
  B: {}
steps:
  - activate: "Kethis, the Hidden Hand"
  - play: Karakas
  - cast: Mox Opal
  - resolve: all
  - expect: [{card: Karakas}, {card: Mox Opal}, {cannot: {cast: Opt}}]
---
title: "Fblthp plots the top card, unless it is a land"
mana: enough
players:
  A: {battlefield: ["Fblthp, Lost on the Range"], library: [Hill Giant, Forest, Forest]}
  B: {}
steps:
  - {activate: Hill Giant, ability: plot}
  - expect: [{cannot: {activate: Forest, ability: plot}}]
  - {at: turn 3 main1, cast: Hill Giant}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: "Varolz gives scavenge for the card's mana cost"
mana: enough
players:
  A: {battlefield: ["Varolz, the Scar-Striped"], graveyard: [Hill Giant]}
  B: {}
steps:
  - {activate: Hill Giant, targets: ["Varolz, the Scar-Striped"]}
  - resolve: all
  - expect: [{card: "Varolz, the Scar-Striped", pt: 5/5}]
---
title: "Norin's permission is for the card in exile"
mana: enough
players:
  A: {battlefield: ["Norin, Swift Survivalist", Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Hill Giant]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}]
  - {at: turn 1 main2, cast: Hill Giant}
  - resolve: all
  - expect: [{card: Hill Giant, tapped: false}]
---
title: "Nethergoyf can't escape on three card types"
mana: enough
players:
  A: {graveyard: [Nethergoyf, Opt, Forest, Hill Giant, Shock]}
  B: {}
steps:
  - resolve: all
  - expect: [{cannot: {cast: Nethergoyf}}]
---
title: "Nethergoyf escapes on four card types"
mana: enough
players:
  A: {graveyard: [Nethergoyf, Opt, Forest, Ornithopter]}
  B: {}
steps:
  - cast: Nethergoyf
  - resolve: all
  - expect: [{zone: exile, count: 3}]
---
title: "Quilled Greatwurm needs six counters"
mana: enough
players:
  A: {graveyard: [Quilled Greatwurm], battlefield: [{card: Hill Giant, counters: {+1/+1: 5}}]}
  B: {}
steps:
  - resolve: all
  - expect: [{cannot: {cast: Quilled Greatwurm}}]
---
title: "Green Goblin lets a card that was discarded be cast"
mana: enough
players:
  A: {battlefield: [Green Goblin], hand: [Hill Giant], graveyard: [Opt]}
  B: {}
steps:
  - effect: "Discard a card."
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Hill Giant}, {cannot: {cast: Opt}}]
---
title: Cemetery Prowler takes off one for each shared card type
players:
  A: {battlefield: [4 Forest], hand: [Cemetery Prowler, Grizzly Bears, Divination], graveyard: [Ornithopter]}
steps:
  - cast: Cemetery Prowler
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: "Glamorous Outlaw's land makes mana until the Outlaw is cast"
mana: enough
players:
  A: {hand: [Glamorous Outlaw], battlefield: [Forest]}
  B: {}
steps:
  - {activate: Glamorous Outlaw, targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, couldProduce: [U, B, R, G]}]
  - cast: Glamorous Outlaw
  - resolve: all
  - expect: [{card: Glamorous Outlaw}, {card: Forest, couldProduce: [G]}]
---
title: "Stabilizer stops typecycling too"
mana: enough
players:
  A: {battlefield: [Stabilizer], hand: [Ash Barrens]}
  B: {}
steps:
  - resolve: all
  - expect: [{cannot: {activate: Ash Barrens}}]
---
title: "Averna takes a land that cascade passed over"
mana: enough
players:
  A: {battlefield: ["Averna, the Chaos Bloom"], hand: [Bloodbraid Elf], library: [Forest, Grizzly Bears]}
  B: {}
steps:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Forest, tapped: true}, {card: Grizzly Bears}]
---
title: "Prowl sees a card that it exiled being played"
mana: enough
players:
  A: {battlefield: ["Prowl, Stoic Strategist"], choices: [Hill Giant]}
  B: {battlefield: [{card: Hill Giant, tapped: true}], hand: [Opt]}
steps:
  - attack: ["Prowl, Stoic Strategist"]
  - {at: turn 2 main1, cast: Opt}
  - cast: Hill Giant
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: "April counts spells that have resolved"
mana: enough
players:
  A: {battlefield: ["April O'Neil, Hacktivist"], hand: [Ornithopter]}
  B: {}
steps:
  - cast: Ornithopter
  - at: turn 1 end
  - resolve: all
  - expect: [{zone: hand, count: 2}]
---
title: Summon Brynhildr's card can be played in the turn of its last chapter, and not in the opponent's
mana: enough
players:
  A: {hand: ["Summon: Brynhildr"], library: [Shock, 9 Forest]}
steps:
  - cast: "Summon: Brynhildr"
  - resolve: all
  - expect: [{can: {cast: Shock, targets: [B]}}]
  - {at: turn 2 main1}
  - expect: [{cannot: {cast: Shock, by: A, targets: [B]}}]
  - {at: turn 5 main2}
  - expect: [{card: "Summon: Brynhildr", zone: graveyard}, {can: {cast: Shock, targets: [B]}}]
---
title: A permanent that was cast from a graveyard is told from one that was not
mana: enough
players:
  A: {hand: [Grizzly Bears], graveyard: [Gravecrawler], battlefield: [Walking Corpse]}
steps:
  - cast: Grizzly Bears
  - cast: Gravecrawler
  - {effect: "Exile each creature that was cast from a graveyard."}
  - expect: [{zone: exile, count: 1}, {card: Gravecrawler, zone: exile}]
