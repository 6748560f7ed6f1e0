title: Ingest and poisonous trigger on combat damage to a player
players:
  A: {battlefield: [Culling Drone, Virulent Sliver]}
  B: {}
steps:
  - attack: [Culling Drone, Virulent Sliver]
  - at: main2
  - expect: [{player: B, life: 17, counters: {poison: 1}}, {zone: exile, player: B, count: 1}]
