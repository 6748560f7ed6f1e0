title: A repeated name takes the next object, and a possessive narrows it
players:
  A: {battlefield: [2 Grizzly Bears, Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: shock, targets: [B’s grizzly bears]}
  - attack: [Grizzly Bears, Grizzly Bears]
  - at: main2
  - expect: [{player: B, life: 16}, {card: Grizzly Bears, player: A, count: 2}, {card: B's Grizzly Bears, count: 0}]
---
title: A name takes the first object that is legal
players:
  A: {battlefield: [{card: Prodigal Pyromancer, tapped: true}, {card: Prodigal Pyromancer, id: ready}]}
  B: {}
steps:
  - {activate: Prodigal Pyromancer, targets: [B]}
  - expect: [{card: ready, tapped: true}, {card: Prodigal Pyromancer, zone: stack, count: 1}]
---
title: An id follows its card from zone to zone
players:
  A: {battlefield: [Island, Grizzly Bears, {card: Grizzly Bears, id: second}], hand: [Unsummon]}
  B: {}
steps:
  - {cast: Unsummon, targets: [second]}
  - resolve: all
  - expect: [{card: second, zone: hand}, {card: second, count: 0}, {card: Grizzly Bears, count: 1}]
---
title: A skipped step gives way to the next, and asking for another skipped one does nothing
start: turn 1 untap
players: {A: {hand: [Forest]}, B: {}}
steps:
  - {at: draw, expect: [{player: A, zone: hand, count: 1}, {can: {play: Forest}}]}
  - at: blockers
  - {at: damage, expect: [{cannot: {play: Forest}}]}
  - {at: turn 2 draw, expect: [{player: B, zone: hand, count: 1}]}
---
title: The library is listed from the top
start: turn 2 draw
players: {A: {}, B: {library: [Shock, 2 Forest]}}
steps:
  - expect: [{card: Shock, zone: hand}, {player: B, zone: library, count: 2}]
---
title: A step waits for the stack unless it responds
players:
  A: {battlefield: [3 Mountain], hand: [3 Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B], respond: true}
  - expect: [{player: B, life: 18}, {zone: stack, count: 2}]
  - resolve: 1
  - expect: [{player: B, life: 16}, {zone: stack, count: 1}]
---
title: Responding to a name lets objects resolve until it is on the stack
players:
  A: {battlefield: [2 Forest], hand: [Elvish Visionary]}
  B: {battlefield: [Mountain, Soul Warden], hand: [Shock]}
steps:
  - cast: Elvish Visionary
  - {cast: Shock, targets: [Elvish Visionary], respond: Soul Warden}
  - expect: [{zone: stack, count: 3}, {player: B, life: 20}]
---
title: A refused attempt is wholly undone, and the step goes on
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Gladecover Scout, Mountain], hand: [Hill Giant]}
steps:
  - {cast: Shock, targets: [Gladecover Scout], attempt: true}
  - {cast: Hill Giant, attempt: true}
  - expect: [{card: Mountain, tapped: false, count: 2}, {card: Shock, zone: hand}, {cites: 702.11}]
  - {cast: Shock, targets: [B]}
---
title: A target too many is refused
players: {A: {battlefield: [Mountain], hand: [Shock]}, B: {}}
steps:
  - {cast: Shock, targets: [B, A], attempt: true}
  - expect: [{card: Shock, zone: hand}, {cites: 601.2c}]
---
title: A payment leaves the lands that a later step needs
players:
  A: {battlefield: [Mountain, Island, Forest, Plains], hand: [Lightning Greaves, Shock, Unsummon]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Lightning Greaves
  - {cast: Shock, targets: [B]}
  - {at: end, cast: Unsummon, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: B, life: 18}, {card: Hill Giant, zone: hand}]
---
title: A payment leaves the creature that is to attack
players:
  A: {battlefield: [Llanowar Elves, Birds of Paradise], hand: [Giant Growth]}
  B: {}
steps:
  - {cast: Giant Growth, targets: [Llanowar Elves]}
  - attack: Llanowar Elves
  - {at: main2, expect: [{player: B, life: 16}]}
---
title: A payment leaves the mana for a later yes
cards:
  - {name: Toll Imp, mana_cost: "{1}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: "When ~ enters, you may pay {W}. If you do, you gain 3 life."}
players:
  A: {battlefield: [Plains, Swamp], hand: [Toll Imp], choices: [yes]}
  B: {}
steps:
  - cast: Toll Imp
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: Of an attempted attack, the legal part is declared
players:
  A: {battlefield: [{card: Hill Giant, new: true}, Grizzly Bears]}
  B: {}
steps:
  - {attack: [Hill Giant, Grizzly Bears], attempt: true}
  - {at: main2, expect: [{player: B, life: 18}, {cites: 302.6}]}
---
title: An attempted block with no attack stays in its turn
players: {A: {battlefield: [Hill Giant], hand: [Forest]}, B: {battlefield: [Grizzly Bears]}}
steps:
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}], attempt: true}
  - {at: turn 1 main2, expect: [{can: {play: Forest}}, {cites: 508.8}]}
---
title: Once the game is over, time stands still
players: {A: {}, B: {}}
steps:
  - concede: B
  - at: turn 5
  - resolve: all
  - expect: [{player: A, won: true, lost: false}, {player: B, lost: true}, {player: A, zone: hand, count: 0}]
---
title: The set-up takes owners, tokens, token copies and a sideboard
players:
  A:
    battlefield: [2 Island, {card: Hill Giant, owner: B}, {card: Serra Angel, token: true}, 2 Treasure]
    hand: [2 Unsummon]
    sideboard: [Shock]
  B: {}
steps:
  - expect: [{card: Hill Giant, player: A}, {card: Treasure Token, is: token, count: 2}, {card: Shock, zone: sideboard}]
  - {cast: Unsummon, targets: [Hill Giant]}
  - {cast: Unsummon, targets: [Serra Angel]}
  - resolve: all
  - expect: [{player: B, zone: hand, count: 1}, {player: A, zone: hand, count: 0}]
---
title: Permanents of the set-up trigger nothing, and have the counters that they enter with
players:
  A: {battlefield: [Soul Warden, Elvish Visionary, Jace Beleren, Spike Feeder, {card: Spike Feeder, counters: {+1/+1: 5}}, Selesnya Guildgate]}
  B: {}
steps:
  - resolve: all
  - expect:
      - {player: A, life: 20}
      - {player: A, zone: hand, count: 0}
      - {card: Jace Beleren, counters: {loyalty: 3}}
      - {card: Spike Feeder, pt: 2/2, count: 1}
      - {card: Spike Feeder, pt: 5/5, count: 1}
      - {card: Selesnya Guildgate, tapped: false}
---
title: A creature that an Aura of the set-up has stolen is not summoning sick
players:
  A: {battlefield: [{card: Control Magic, attachedTo: Hill Giant}]}
  B: {battlefield: [Hill Giant]}
steps:
  - attack: Hill Giant
  - {at: main2, expect: [{player: B, life: 17}, {card: Control Magic, attachedTo: Hill Giant}]}
---
title: A Clone of the set-up can copy what comes later in the file
players:
  A: {battlefield: [{card: Clone, id: clone}], choices: [Serra Angel]}
  B: {battlefield: [Hill Giant, Serra Angel]}
steps:
  - expect: [{card: clone, pt: 4/4, has: flying}, {card: Serra Angel, count: 2}]
---
title: A repeated blocker's name goes on to the next defending player's creature
start: attackers
players:
  A: {battlefield: [2 Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Hill Giant, {card: Hill Giant, defender: C}]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Grizzly Bears, attacker: Hill Giant}]
  - expect: [{card: Grizzly Bears, is: blocking, count: 2}]
---
title: A number after a name tells apart objects that have it
players:
  A:
    battlefield: [Forest, Grizzly Bears, {card: Grizzly Bears, tapped: true}]
    hand: [Giant Growth]
  B: {}
steps:
  - {cast: Giant Growth, targets: ["Grizzly Bears #2"]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, tapped: true, pt: 5/5}
      - {card: "A's Grizzly Bears #1", tapped: false, pt: 2/2}
      - {card: "Grizzly Bears #3", count: 0}
