title: A new creature cannot pay {T} until it has haste
players:
  A:
    battlefield: [3 Mountain, Lightning Greaves]
    hand: [Prodigal Pyromancer]
  B: {}
steps:
  - cast: Prodigal Pyromancer
  - {activate: Prodigal Pyromancer, targets: [B], attempt: true}
  - {activate: Lightning Greaves, targets: [Prodigal Pyromancer]}
  - {activate: Prodigal Pyromancer, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}, {cites: 302.6}]
