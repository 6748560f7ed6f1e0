title: A replacement for the next time applies to one event only
players:
  A: {battlefield: [Words of Worship, Plains, 3 Island], hand: [Divination]}
  B: {}
steps:
  - activate: Words of Worship
  - cast: Divination
  - resolve: all
  - expect: [{player: A, life: 25}, {zone: hand, player: A, count: 1}]
---
title: Two replacements that each double a draw each apply once to every card
players:
  A: {battlefield: [2 Thought Reflection, Island], hand: [Reach Through Mists]}
  B: {}
steps:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{zone: hand, player: A, count: 4}]
---
title: A creature that was cast enters, and one that was not is exiled instead
players:
  A: {battlefield: [Containment Priest, 4 Swamp], hand: [Memnite, Zombify], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Memnite
  - {cast: Zombify, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Memnite}, {card: Hill Giant, zone: exile}]
---
title: Losing the game can be replaced
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 2, battlefield: [Exquisite Archangel]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 20, lost: false}, {card: Exquisite Archangel, zone: exile}]
---
title: Only the first tokens of the turn become copies
mana: enough
players:
  A: {battlefield: ["Esix, Fractal Bloom", Hill Giant], hand: [2 Raise the Alarm]}
  B: {}
steps:
  - {cast: Raise the Alarm}
  - {cast: Raise the Alarm}
  - resolve: all
  - expect: [{card: Hill Giant, count: 3}, {card: Soldier, count: 2}]
---
title: Tokens change hands before their number is doubled
mana: enough
players:
  A: {battlefield: [Anointed Procession], hand: [Raise the Alarm]}
  B: {hand: [Crafty Cutpurse]}
steps:
  - {cast: Raise the Alarm}
  - {cast: Crafty Cutpurse, respond: true}
  - resolve: all
  - expect: [{card: Soldier, player: B, count: 2}, {card: Soldier, player: A, count: 0}]
---
title: Only modular's trigger puts on one more counter
mana: enough
players:
  A: {battlefield: ["Zabaz, the Glimmerwasp", Arcbound Worker], hand: [Shock, Battlegrowth]}
  B: {}
steps:
  - {cast: Shock, targets: [Arcbound Worker]}
  - {cast: Battlegrowth, targets: ["Zabaz, the Glimmerwasp"]}
  - resolve: all
  - expect: [{card: "Zabaz, the Glimmerwasp", counters: {+1/+1: 4}}]
---
title: A spell is exiled as it resolves, and gains suspend there
start: turn 2 main1
mana: enough
players:
  A: {battlefield: [Gandalf of the Secret Fire], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{card: Shock, zone: exile, counters: {time: 3}, has: suspend}]
---
title: A spell that is countered is not exiled
mana: enough
players:
  A: {battlefield: [Goliath Daydreamer], hand: [Shock]}
  B: {hand: [Cancel]}
steps:
  - {cast: Shock, targets: [B]}
  - {resolve: 1}
  - {cast: Cancel, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}]
---
title: A countered creature spell is taken, and another spell is not
mana: enough
players:
  A: {hand: [Hill Giant, Shock]}
  B: {hand: [2 Desertion]}
steps:
  - {cast: Hill Giant}
  - {cast: Desertion, targets: [Hill Giant], respond: true}
  - {cast: Shock, targets: [B]}
  - {cast: Desertion, targets: [Shock], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}, {card: Shock, zone: graveyard}]
---
title: A discarded card goes on top of the library, revealed
mana: enough
players:
  A: {hand: [Mind Rot]}
  B: {battlefield: [Nephalia Academy], hand: [Shock]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Shock, zone: library}, {revealed: Shock}]
---
title: Two cards are found instead of one only if the spell was kicked
mana: enough
players:
  A: {hand: [2 Reclaim the Wastes], library: [4 Forest], choices: [yes, no]}
  B: {}
steps:
  - {cast: Reclaim the Wastes}
  - resolve: all
  - expect: [{card: Forest, zone: hand, count: 2}]
  - {cast: Reclaim the Wastes}
  - resolve: all
  - expect: [{card: Forest, zone: hand, count: 3}]
---
title: The card may go onto the battlefield instead only if a creature died
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [2 Caravan Vigil, Shock], library: [4 Forest]}
  B: {}
steps:
  - {cast: Caravan Vigil}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Caravan Vigil}
  - resolve: all
  - expect: [{card: Forest, zone: hand, count: 1}, {card: Forest, count: 1}]
---
title: A land is spared, and its Aura sacrificed instead
mana: enough
players:
  A: {battlefield: [Forest, {card: Harmonious Emergence, attachedTo: Forest}], hand: [Stone Rain]}
  B: {}
steps:
  - {cast: Stone Rain, targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, has: indestructible}, {card: Harmonious Emergence, zone: graveyard}]
---
title: Only a loss that would leave no life is replaced
mana: enough
players:
  A: {battlefield: [Enduring Angel], life: 5}
  B: {}
steps:
  - {effect: You lose 4 life.}
  - expect: [{card: Enduring Angel}, {player: A, life: 1}]
  - {effect: You lose 1 life.}
  - expect: [{card: Angelic Enforcer}, {player: A, life: 3, lost: false}]
---
title: A copy that can't transform does not save its controller
mana: enough
players:
  A: {battlefield: [{card: Clone, chose: [Enduring Angel]}], life: 1}
  B: {battlefield: [Enduring Angel]}
steps:
  - {effect: You lose 1 life.}
  - expect: [{player: A, lost: true}]
---
title: A villainous choice is faced twice
mana: enough
players:
  A: {battlefield: [The Valeyard]}
  B: {}
steps:
  - {effect: "Each opponent faces a villainous choice — That player loses 2 life, or you draw a card."}
  - expect: [{player: B, life: 16}]
---
title: One of the cards goes onto the battlefield only if the spell was bargained
mana: enough
players:
  A: {battlefield: [Sol Ring], hand: [2 Back for Seconds], graveyard: [Grizzly Bears, Hill Giant, Llanowar Elves], choices: [no, yes, Hill Giant]}
  B: {}
steps:
  - {cast: Back for Seconds, targets: [Llanowar Elves]}
  - {cast: Back for Seconds, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant}, {zone: hand, player: A, count: 2}]
---
title: The caster chooses for each player if the right mana was spent
players:
  A: {battlefield: [2 Plains, Swamp, Mountain], hand: [Mythos of Snapdax], choices: [Grizzly Bears]}
  B: {battlefield: [Craw Wurm, Grizzly Bears]}
steps:
  - {cast: Mythos of Snapdax}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]
---
title: A counter is put only on what lacks that kind
mana: enough
players:
  A: {battlefield: [Aven Courier, {card: Hill Giant, counters: {+1/+1: 1}}], choices: [Hill Giant, Hill Giant]}
  B: {}
steps:
  - {attack: [Aven Courier]}
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 1}}]
---
title: A state trigger for a permanent that another player controls
mana: enough
players:
  A: {hand: [Act of Treason]}
  B: {battlefield: [Bronze Bombshell]}
steps:
  - {cast: Act of Treason, targets: [Bronze Bombshell]}
  - resolve: all
  - expect: [{player: A, life: 13}, {card: Bronze Bombshell, zone: graveyard}]
