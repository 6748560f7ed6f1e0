title: A suspended card is cast when its last counter goes
players:
  A: {battlefield: [Mountain], hand: [Rift Bolt], choices: [yes, B]}
  B: {}
steps:
  - activate: Rift Bolt
  - expect:
      - {card: Rift Bolt, zone: exile, counters: {time: 1}}
  - at: turn 3
  - expect:
      - {player: B, life: 17}
