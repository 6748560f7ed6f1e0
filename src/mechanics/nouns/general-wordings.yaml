title: "\"Its controller\" in a target's description is that target's"
players:
  A: {mana: enough, hand: [Drown in the Loch], graveyard: [5 Island], battlefield: [Serra Angel]}
  B: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [2 Forest]}
steps:
  - expect:
      - cannot: {cast: Drown in the Loch, modes: [2], targets: [Hill Giant]}
      - can: {cast: Drown in the Loch, modes: [2], targets: [Serra Angel]}
  - {cast: Drown in the Loch, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
title: Pack tactics goes by the attackers' power as they were declared
players:
  A: {battlefield: [Gnoll Hunter, Serra Angel]}
steps:
  - attack: [Gnoll Hunter, Serra Angel]
  - {effect: "Destroy target creature.", targets: [Serra Angel], respond: true}
  - resolve: all
  - expect: [{card: Gnoll Hunter, pt: 3/3}]
---
title: Pack tactics does not trigger for five power
players:
  A: {battlefield: [Gnoll Hunter, Hill Giant, Serra Angel]}
steps:
  - attack: [Gnoll Hunter, Hill Giant]
  - resolve: all
  - expect: [{card: Gnoll Hunter, pt: 2/2}]
---
title: The caster's opponents draw from Standstill
players:
  A: {mana: enough, hand: [Grizzly Bears], battlefield: [Standstill]}
  B: {}
  C: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}, {zone: hand, player: B, count: 3}, {zone: hand, player: C, count: 3}]
---
title: Either of two creatures triggers Tamiyo, and no third does
players:
  A: {battlefield: ["Tamiyo, Field Researcher", Grizzly Bears, Hill Giant, Serra Angel]}
steps:
  - {activate: "Tamiyo, Field Researcher", ability: "+1", targets: [Grizzly Bears, Hill Giant]}
  - attack: [Grizzly Bears, Hill Giant, Serra Angel]
  - at: main2
  - expect: [{zone: hand, player: A, count: 2}]
---
title: After the opposite condition, "it" is not what the first branch made
players:
  A: {battlefield: [Court of Vantress, {card: Sol Ring, id: ring}], choices: [ring, yes]}
  B: {}
start: turn 1 untap
steps:
  - at: main1
  - expect: [{card: Sol Ring, count: 2}, {card: Court of Vantress, count: 0}]
---
title: The player who is said to choose a target picks it
players:
  A: {battlefield: [{card: Necrotic Plague, attachedTo: Grizzly Bears}, Hill Giant, Serra Angel]}
  B: {battlefield: [Grizzly Bears], choices: [Serra Angel]}
steps:
  - {effect: "Destroy target creature.", targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Necrotic Plague, attachedTo: Serra Angel}]
---
title: Counters are put on a creature as it enters or is turned face up
players:
  A: {mana: enough, battlefield: [Grizzly Bears, {card: Hooded Hydra, faceDown: true}], hand: [Crowd-Control Warden]}
steps:
  - {effect: "Turn all face-down creatures face up."}
  - cast: Crowd-Control Warden
  - resolve: all
  - expect: [{card: Hooded Hydra, pt: 5/5}, {card: Crowd-Control Warden, pt: 6/6}]
---
title: Conqueror's Flail stops spells only while attached and in its controller's turn
players:
  A: {battlefield: [Grizzly Bears, {card: Conqueror's Flail, attachedTo: Grizzly Bears}]}
  B: {mana: enough, hand: [Opt]}
steps:
  - expect: [{cannot: {cast: Opt, by: B}}]
  - at: turn 2 main1
  - expect: [{can: {cast: Opt, by: B}}]
---
title: Shalai shields her controller and their other creatures, but not herself
players:
  A: {battlefield: ["Shalai, Voice of Plenty", Grizzly Bears]}
  B: {mana: enough, hand: [Shock]}
steps:
  - expect:
      - cannot: {cast: Shock, by: B, targets: [A]}
      - cannot: {cast: Shock, by: B, targets: [Grizzly Bears]}
      - can: {cast: Shock, by: B, targets: ["Shalai, Voice of Plenty"]}
---
title: A second card drawn outside that player's turn does not count for the Council
players:
  A: {battlefield: [The Council of Four]}
  B: {}
steps:
  - {effect: "Draw two cards.", by: B}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 0}]
  - {effect: "Draw two cards."}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
---
title: Nissa's token is as large as her loyalty after the cost is paid
players:
  A: {battlefield: [{card: "Nissa, Ascended Animist", counters: {loyalty: 3}}]}
steps:
  - {activate: "Nissa, Ascended Animist", ability: "+1"}
  - resolve: all
  - expect: [{is: token, zone: battlefield, pt: 4/4}]
---
title: Marcus gives a counter to a creature without one, and a card for one with
players:
  A: {battlefield: ["Marcus, Mutant Mayor", Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}]}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - at: main2
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}, {zone: hand, player: A, count: 1}]
---
title: Any player may turn back the Clock, in an upkeep only
players:
  A: {battlefield: [{card: Armageddon Clock, counters: {doom: 1}}]}
  B: {mana: enough}
steps:
  - expect: [{cannot: {activate: Armageddon Clock, by: B}}]
  - at: turn 2 upkeep
  - expect: [{can: {activate: Armageddon Clock, by: B}}]
---
title: The greatest number of counters on a creature is not their sum
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, stun: 1}}, {card: Hill Giant, counters: {+1/+1: 2}}]}
  B: {battlefield: [{card: Craw Wurm, counters: {+1/+1: 5}}]}
steps:
  - {effect: "You gain X life, where X is the greatest number of counters on a creature you control."}
  - expect: [{player: A, life: 23}]
---
title: A life total is compared with the starting one
mana: enough
players:
  A: {life: 19}
steps:
  - {effect: "If you have less life than your starting life total, you gain 1 life."}
  - {effect: "If you have less life than your starting life total, you gain 1 life."}
  - expect: [{player: A, life: 20}]
---
title: Creatures of one power count once among different powers
mana: enough
players:
  A: {battlefield: [2 Grizzly Bears, Hill Giant]}
steps:
  - {effect: "If you control creatures with three or more different powers, you gain 4 life."}
  - {effect: "If you control creatures with two or more different powers, you gain 1 life."}
  - expect: [{player: A, life: 21}]
---
title: Opponents who lose life together trigger once, and their controller's own loss does not
cards: [{name: Gloat, mana_cost: "{B}", type_line: Enchantment, oracle_text: "Whenever one or more of your opponents lose life, draw a card."}]
mana: enough
players:
  A: {battlefield: [Gloat]}
  B: {life: 20}
  C: {life: 20}
steps:
  - {effect: "Each opponent loses 1 life."}
  - {effect: "You lose 1 life."}
  - expect: [{triggered: Gloat, count: 1}]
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
---
title: That permanent is the party of the event that was given no type
mana: enough
players:
  A: {battlefield: ["Eriette, the Beguiler"], hand: [2 Pacifism]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {cast: Pacifism, targets: [Grizzly Bears]}
  - {cast: Pacifism, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}, {card: Hill Giant, player: B}]
---
title: A question about how a card came back waits for its return
mana: enough
players:
  A: {battlefield: ["Phelia, Exuberant Shepherd", Grizzly Bears], choices: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: ["Phelia, Exuberant Shepherd"]
  - at: main2
  - expect: [{card: "Phelia, Exuberant Shepherd", pt: 2/2}]
  - {at: turn 3, attack: ["Phelia, Exuberant Shepherd"]}
  - at: turn 4
  - expect: [{card: "Phelia, Exuberant Shepherd", pt: 3/3}, {card: Hill Giant, player: B}]
---
title: A card for each permanent that was destroyed is found in one search
mana: enough
players:
  A: {hand: [Sylvan Primordial], library: [3 Forest], choices: [Island, Swamp]}
  B: {battlefield: [Island, "Ob Nixilis, Unshackled"]}
  C: {battlefield: [Swamp]}
steps:
  - cast: Sylvan Primordial
  - resolve: all
  - expect: [{card: Forest, tapped: true, count: 2}, {player: A, life: 10}]
