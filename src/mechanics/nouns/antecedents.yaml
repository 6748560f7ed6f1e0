title: A second "each other creature" leaves out the source again
players:
  A: {battlefield: ["Aragorn and Arwen, Wed", 2 Grizzly Bears]}
  B: {}
steps:
  - attack: "Aragorn and Arwen, Wed"
  - resolve: all
  - expect: [{player: A, life: 22}]
---
title: '"Those lands" are the cards that were put onto the battlefield, and not the rest'
players:
  A: {battlefield: [3 Forest], hand: ["Animist's Awakening"], graveyard: [2 Shock], library: [Island, Grizzly Bears, Plains]}
  B: {}
steps:
  - {cast: "Animist's Awakening", x: 2}
  - resolve: all
  - expect: [{card: Island, tapped: false}]
---
title: '"That card" is the exiled creature, and not the cycled card'
players:
  A: {battlefield: [Astral Slide, Forest], hand: [Tranquil Thicket]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: Tranquil Thicket, ability: cycling}
  - at: end
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B}, {card: Tranquil Thicket, zone: graveyard}]
---
title: '"Lesser mana value" compares the revealed card with the spell that was cast'
players:
  A: {battlefield: ["Rashmi, Eternities Crafter", 2 Forest], hand: [Grizzly Bears], library: [Llanowar Elves, Plains]}
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Llanowar Elves}]
---
title: '"This card and target card from your graveyard" works from the graveyard only'
players:
  A: {battlefield: [5 Forest], graveyard: ["Sandman, Shifting Scoundrel", Island]}
  B: {battlefield: [5 Forest, "Sandman, Shifting Scoundrel"], graveyard: [Plains]}
steps:
  - expect: [{cannot: {activate: "B's Sandman, Shifting Scoundrel", by: B}}]
  - {activate: "A's Sandman, Shifting Scoundrel", targets: [Island]}
  - resolve: all
  - expect: [{card: "Sandman, Shifting Scoundrel", player: A}, {card: Island}]
---
title: '"Base power or toughness" is base toughness too'
players:
  A: {battlefield: [Glorious Anthem, Goblin Piker, {card: Sword of the Squeak, attachedTo: Goblin Piker}]}
  B: {}
steps:
  - expect: [{card: Goblin Piker, pt: 4/3}]
---
title: A permission to cast a card "if it's an instant or sorcery spell" asks it of the spell
players:
  A: {battlefield: ["Nivix, Aerie of the Firemind", 4 Mountain, Island], library: [Shock, Plains]}
  B: {}
steps:
  - {activate: "Nivix, Aerie of the Firemind", ability: "{2}{U}{R}"}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: That permission does not cover a creature spell
players:
  A: {battlefield: ["Nivix, Aerie of the Firemind", 4 Mountain, Island], library: [Ornithopter, Plains]}
  B: {}
steps:
  - {activate: "Nivix, Aerie of the Firemind", ability: "{2}{U}{R}"}
  - resolve: all
  - expect: [{cannot: {cast: Ornithopter, by: A}}]
---
title: A leading duration also ends the clause after a permission to cast with flash
players:
  A: {battlefield: ["Arlinn, the Pack's Hope"], hand: [Ornithopter]}
  B: {}
steps:
  - {activate: "Arlinn, the Pack's Hope", ability: "+1"}
  - {cast: Ornithopter, at: turn 3}
  - resolve: all
  - expect: [{card: Ornithopter, pt: 0/2}]
---
title: '"That player or planeswalker" is the planeswalker, and not its controller'
players:
  A: {battlefield: [Mountain], hand: [Searing Blaze, Mountain]}
  B: {battlefield: [Gideon Jura, Grizzly Bears]}
steps:
  - play: Mountain
  - {cast: Searing Blaze, targets: [Gideon Jura, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Gideon Jura, counters: {loyalty: 3}}, {player: B, life: 20}]
---
title: '"They" are the milled creature cards, and not all the milled cards'
players:
  A: {battlefield: [6 Mountain], hand: [Random Encounter], library: [Grizzly Bears, 3 Island]}
  B: {}
steps:
  - cast: Random Encounter
  - at: end
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}, {card: Island, zone: graveyard, count: 3}]
---
title: An Aura that returns from the graveyard when its creature dies triggers from the battlefield
players:
  A: {battlefield: [Mountain, Grizzly Bears, Runeclaw Bear, {card: Reins of the Vinesteed, attachedTo: Grizzly Bears}], hand: [Flame Slash]}
  B: {}
steps:
  - {cast: Flame Slash, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Reins of the Vinesteed, attachedTo: Runeclaw Bear}]
---
title: A trigger that says "while it's exiled" works in exile
players:
  A: {exile: [{card: Riftmarked Knight, counters: {time: 1}}]}
  B: {}
start: turn 1 untap
steps:
  - at: main1
  - expect: [{card: Knight, is: token}]
---
title: '"Unless a player" lets any player pay'
players:
  A: {battlefield: [Barbarian Bully], hand: [Island], choices: [no]}
  B: {choices: [yes]}
steps:
  - activate: Barbarian Bully
  - resolve: all
  - expect: [{player: B, life: 16}, {card: Barbarian Bully, pt: 2/2}]
---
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
