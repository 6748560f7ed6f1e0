title: Only the first card of a turn is a miracle
players:
  A: {battlefield: [3 Island, 2 Mountain], hand: [Divination], library: [2 Thunderous Wrath], choices: [yes, yes, B]}
  B: {}
steps:
  - cast: Divination
  - resolve: all
  - expect:
      - {player: B, life: 15}
      - {card: Thunderous Wrath, zone: hand, count: 1}
