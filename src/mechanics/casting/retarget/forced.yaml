title: Captured by the Consulate draws a spell to its creature if it can
mana: enough
players:
  A: {hand: [Lightning Bolt, Lava Spike], battlefield: [Hill Giant]}
  B: {battlefield: [{card: Captured by the Consulate, attachedTo: Hill Giant}]}
steps:
  - {cast: Lava Spike, targets: [B]}
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}, {card: Hill Giant, zone: graveyard}]
