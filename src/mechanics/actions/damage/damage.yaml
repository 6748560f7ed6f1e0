title: Divided damage keeps its shares when one target is gone
players:
  A: {battlefield: [3 Mountain], hand: [Arc Lightning]}
  B: {battlefield: [Llanowar Elves, Mountain], hand: [Shock]}
steps:
  - {cast: Arc Lightning, targets: [Llanowar Elves, B]}
  - {cast: Shock, targets: [Llanowar Elves], respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Damage to two things at once is one gain of life
players:
  A: {battlefield: [Brothers of Fire, Ajani's Pridemate, 3 Mountain, {card: Basilisk Collar, attachedTo: Brothers of Fire}]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {activate: Brothers of Fire, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {player: A, life: 21}
      - {card: Ajani's Pridemate, pt: 3/3}
      - {card: Craw Wurm, zone: graveyard}
      - {cites: 702.15b}
      - {cites: 702.2b}
---
title: Something that deals damage to many triggers once, for the total
players:
  A: {battlefield: [Pestilence Demon, Swamp, {card: Spirit Link, attachedTo: Pestilence Demon}]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - activate: Pestilence Demon
  - resolve: 1
  - expect: [{zone: stack, count: 1}]
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: Excess damage goes to the controller, counting damage already marked
players:
  A: {battlefield: [3 Mountain], hand: [Flame Spill]}
  B: {battlefield: [{card: Hill Giant, damage: 2}]}
steps:
  - {cast: Flame Spill, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: B, life: 17}, {cites: 120.4a}]
---
title: Each creature deals its own damage to its own controller
players:
  A: {battlefield: [2 Mountain, Swamp, Grizzly Bears], hand: [Rakdos Charm]}
  B: {battlefield: [2 Hill Giant]}
steps:
  - {cast: Rakdos Charm, modes: [3]}
  - resolve: all
  - expect: [{player: A, life: 19}, {player: B, life: 18}]
---
title: Only a creature that was dealt damage this turn is a legal target
players:
  A: {battlefield: [Swamp, Mountain], hand: [Fatal Blow, Shock]}
  B: {battlefield: [Craw Wurm]}
steps:
  - expect: [{cannot: {cast: Fatal Blow}}]
  - {cast: Shock, targets: [Craw Wurm]}
  - {cast: Fatal Blow, targets: [Craw Wurm]}
  - resolve: all
  - expect: [{card: Craw Wurm, zone: graveyard}]
---
title: Damage from two blockers at once is one time of being dealt damage
players:
  A: {battlefield: [Ripjaw Raptor]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - attack: Ripjaw Raptor
  - block: [{card: Grizzly Bears, attacker: Ripjaw Raptor}, {card: Grizzly Bears, attacker: Ripjaw Raptor}]
  - at: main2
  - expect: [{zone: hand, player: A, count: 1}]
---
title: One or more creatures dealing damage triggers once for each player
players:
  A: {battlefield: [Professional Face-Breaker, 2 Grizzly Bears]}
  B: {}
  C: {}
steps:
  - attack: [Professional Face-Breaker, Grizzly Bears, {card: Grizzly Bears, defender: C}]
  - at: main2
  - expect: [{card: Treasure, count: 2}]
---
title: With deathtouch and trample, all but 1 of a bite is excess
players:
  A: {battlefield: [2 Forest, Colossal Dreadmaw, {card: Basilisk Collar, attachedTo: Colossal Dreadmaw}], hand: [Ram Through]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {cast: Ram Through, targets: [Colossal Dreadmaw, Craw Wurm]}
  - resolve: all
  - expect: [{player: B, life: 15}, {player: A, life: 26}, {card: Craw Wurm, zone: graveyard}]
---
title: A player who is dealt the damage is the one who can't gain life
players:
  A: {battlefield: [Screaming Nemesis, Mountain], hand: [Shock], choices: [B]}
  B: {battlefield: [2 Plains], hand: [Sacred Nectar]}
steps:
  - {cast: Shock, targets: [Screaming Nemesis]}
  - {at: turn 2, cast: Sacred Nectar}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Only the damage whose condition holds is dealt
players:
  A: {battlefield: [3 Mountain], hand: [Firespout]}
  B: {battlefield: [Hill Giant, Wind Drake]}
steps:
  - cast: Firespout
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Wind Drake, damage: 0}]
---
title: Only the permanents of a player who was dealt combat damage are destroyed
players:
  A: {battlefield: [Steel Hellkite, 2 Mountain, Grizzly Bears]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - attack: Steel Hellkite
  - {at: main2, activate: Steel Hellkite, ability: "{X}", x: 2}
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 2}, {card: Grizzly Bears, player: B, count: 0}]
---
title: After a test for excess damage, that many is the excess
players:
  A: {battlefield: [6 Mountain], hand: [Bottle-Cap Blast]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Bottle-Cap Blast, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Treasure, count: 3}]
---
title: That creature is the one that was dealt the damage
players:
  A: {battlefield: [Toxin Sliver]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: Toxin Sliver
  - block: [{card: Wall of Stone, attacker: Toxin Sliver}]
  - at: main2
  - expect: [{card: Toxin Sliver}, {card: Wall of Stone, zone: graveyard}]
---
title: Damage from several sources at once is added up, but not damage at different times
mana: enough
players:
  A: {battlefield: [2 Grizzly Bears, Innocent Bystander]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - {attack: [Innocent Bystander]}
  - {block: [{card: "B's Grizzly Bears", attacker: Innocent Bystander}, {card: "B's Grizzly Bears", attacker: Innocent Bystander}]}
  - {at: main2}
  - expect: [{card: Clue, count: 1}]
---
title: Too little damage at once does not trigger
mana: enough
players:
  A: {battlefield: [Innocent Bystander], hand: [Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Innocent Bystander]}
  - resolve: all
  - expect: [{card: Clue, count: 0}]
---
title: A creature that damages its controller this way taps itself
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [Minion of Leshrac]}
  B: {}
steps:
  - {at: main1}
  - expect: [{player: A, life: 15}, {card: Minion of Leshrac, tapped: true}]
---
title: A reflexive ability knows the excess damage
mana: enough
players:
  A: {hand: [Unleash the Inferno]}
  B: {battlefield: [Hill Giant, Sol Ring]}
steps:
  - {cast: Unleash the Inferno, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Sol Ring, zone: graveyard}]
---
title: With a large X, a spell's damage can't be prevented
mana: enough
players:
  A: {hand: [2 Banefire]}
  B: {life: 30}
steps:
  - {effect: Prevent all damage that would be dealt this turn.}
  - {cast: Banefire, x: 4, targets: [B]}
  - {cast: Banefire, x: 5, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 25}]
---
title: Each of two creatures deals damage equal to its toughness to the other
mana: enough
players:
  A: {battlefield: [Giant Spider], hand: [Grim Contest]}
  B: {battlefield: [Craw Wurm, Wall of Stone]}
steps:
  - {cast: Grim Contest, targets: [Giant Spider, Wall of Stone]}
  - resolve: all
  - expect: [{card: Giant Spider, zone: graveyard}, {card: Wall of Stone, damage: 4}]
---
title: A target at random is one of the legal ones
mana: enough
players:
  A: {battlefield: [Knight Rampager], hand: [Murder]}
  B: {battlefield: [Leyline of Sanctity]}
  C: {}
steps:
  - {cast: Murder, targets: [Knight Rampager]}
  - resolve: all
  - expect: [{player: B, life: 20}, {player: C, life: 16}]
---
title: Damage to several opponents at once triggers once
mana: enough
players:
  A: {battlefield: [Mindblade Render, Grizzly Bears]}
  B: {}
  C: {}
steps:
  - {attack: [{card: Mindblade Render, defender: B}, {card: Grizzly Bears, defender: C}]}
  - {at: main2}
  - expect: [{player: A, life: 19}]
---
title: Only a creature that the target damaged counts as it dies
mana: enough
players:
  A: {battlefield: [Prodigal Sorcerer], hand: [Touch of Moonglove, Murder]}
  B: {battlefield: [Craw Wurm, Hill Giant]}
steps:
  - {cast: Touch of Moonglove, targets: [Prodigal Sorcerer]}
  - {cast: Murder, targets: [Hill Giant]}
  - {activate: Prodigal Sorcerer, targets: [Craw Wurm]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: No more life is gained than the recipient had to lose
mana: enough
players:
  A: {hand: [2 Drain Life]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Drain Life, x: 5, targets: [Grizzly Bears]}
  - {cast: Drain Life, x: 5, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 27}]
---
title: A creature of both sorts is dealt the sum, and one of neither nothing
mana: enough
players:
  A: {hand: [Tropical Storm]}
  B: {battlefield: [Air Elemental, Serra Angel, Hill Giant]}
steps:
  - {cast: Tropical Storm, x: 2}
  - resolve: all
  - expect: [{card: Air Elemental, damage: 3}, {card: Serra Angel, damage: 2}, {card: Hill Giant, damage: 0}]
---
title: Paying lessens the damage
mana: enough
players:
  A: {hand: [2 Rhystic Lightning]}
  B: {choices: [yes, no]}
steps:
  - {cast: Rhystic Lightning, targets: [B]}
  - {cast: Rhystic Lightning, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 14}]
---
title: The damage is dealt, and as much to its source's controller
mana: enough
players:
  A: {hand: [Lightning Bolt]}
  B: {hand: [Eye for an Eye]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Eye for an Eye, respond: true}
  - resolve: all
  - expect: [{player: A, life: 17}, {player: B, life: 17}]
---
title: Only as many counters as there were are removed and dealt
mana: enough
players:
  A: {battlefield: [{card: Magma Pummeler, counters: {+1/+1: 2}}], hand: [Lightning Bolt], choices: [B]}
  B: {}
steps:
  - {cast: Lightning Bolt, targets: [Magma Pummeler]}
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: A creature loses its prevention ability
mana: enough
players:
  A: {battlefield: [Glittering Lion], hand: [2 Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Glittering Lion]}
  - resolve: all
  - expect: [{card: Glittering Lion, damage: 0}]
  - {activate: Glittering Lion}
  - {cast: Shock, targets: [Glittering Lion]}
  - resolve: all
  - expect: [{card: Glittering Lion, zone: graveyard}]
---
title: The creature's controller divides its damage among the Wolves
mana: enough
players:
  A: {battlefield: [Master of the Wild Hunt, Timber Wolves, Young Wolf]}
  B: {battlefield: [Hill Giant], choices: [{divide: {Timber Wolves: 3}}]}
steps:
  - {activate: Master of the Wild Hunt, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 2}, {card: Timber Wolves, zone: graveyard}, {card: Young Wolf, pt: 1/1}]
---
title: The creature that is not chosen can't block
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Trial of Agony]}
  B: {battlefield: [Wall of Stone, Hill Giant], choices: [Wall of Stone]}
steps:
  - {cast: Trial of Agony, targets: [Wall of Stone, Hill Giant]}
  - {attack: [Grizzly Bears]}
  - expect: [{card: Wall of Stone, damage: 5}, {cannot: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}, {can: {block: [{card: Wall of Stone, attacker: Grizzly Bears}]}}]
