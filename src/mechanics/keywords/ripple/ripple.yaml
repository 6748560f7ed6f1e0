title: Ripple casts only cards of the same name
players:
  A: {battlefield: [2 Mountain], hand: [Surging Flame], library: [Shock, Surging Flame, 8 Wastes], choices: [yes, yes, B]}
  B: {}
steps:
  - {cast: Surging Flame, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 16}
      - {card: Shock, zone: library}
