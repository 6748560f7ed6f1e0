title: Each player pays for their own greatest creature, or sacrifices it
mana: enough
players:
  A: {hand: [Tariff], battlefield: [Hill Giant, Grizzly Bears], choices: [yes]}
  B: {battlefield: [Serra Angel, Air Elemental, Ornithopter], choices: [Air Elemental, no]}
steps:
  - {cast: Tariff}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Serra Angel}, {card: Air Elemental, zone: graveyard}, {card: Ornithopter}]
---
title: Artifacts are exchanged even if one player has no creature
mana: enough
players:
  A: {hand: [Juxtapose], battlefield: [Sol Ring]}
  B: {battlefield: [Serra Angel, Mind Stone, Mox Opal]}
steps:
  - {cast: Juxtapose, targets: [B]}
  - resolve: all
  - expect: [{card: Serra Angel, player: B}, {card: Mind Stone, player: A}, {card: Sol Ring, player: B}]
