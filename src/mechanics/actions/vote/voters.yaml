title: Each money vote gives up a permanent of that voter
players: {A: {mana: enough, hand: [Expropriate], choices: [time]}, B: {battlefield: [Hill Giant], choices: [money]}, C: {battlefield: [Sol Ring], choices: [time]}}
steps:
  - cast: Expropriate
  - resolve: all
  - expect: [{card: Hill Giant, player: A}, {card: Sol Ring, player: C}]
  - {at: turn 3, expect: [{turn: 3, active: A}]}
---
title: Secret votes for players are counted for each of them
players: {A: {mana: enough, hand: [Círdan the Shipwright, Hill Giant], choices: [B]}, B: {hand: [Sol Ring], choices: [B]}}
steps:
  - cast: Círdan the Shipwright
  - resolve: all
  - expect: [{zone: hand, player: B, count: 3}, {card: Hill Giant}, {card: Sol Ring, count: 0}]
---
title: Only those who voted otherwise lose life, and one player may choose all the votes
players: {A: {mana: enough, battlefield: [Grudge Keeper], hand: [Illusion of Choice, Path of the Enigma], choices: [chaos, chaos, planeswalk]}, B: {}, C: {}}
steps:
  - cast: Illusion of Choice
  - {cast: Path of the Enigma, targets: [A]}
  - resolve: all
  - expect: [{player: B, life: 20}, {player: C, life: 18}]
---
title: A creature gets a counter for each of its own votes
players: {A: {mana: enough, hand: [Trap the Trespassers], choices: [Hill Giant]}, B: {battlefield: [Hill Giant, Grizzly Bears, Ornithopter], choices: [Hill Giant]}, C: {choices: [Ornithopter]}}
steps:
  - cast: Trap the Trespassers
  - resolve: all
  - expect: [{card: Hill Giant, counters: {stun: 2}}, {card: Ornithopter, counters: {stun: 1}}, {card: Grizzly Bears, tapped: false}]
---
title: A vote for up to one may be for nothing
players: {A: {mana: enough, battlefield: [{card: "Vault 11: Voter's Dilemma", counters: {lore: 1}}, Hill Giant], choices: [done]}, B: {choices: [done]}}
steps:
  - resolve: all
  - expect: [{card: Hill Giant}, {zone: hand, player: B, count: 1}]
