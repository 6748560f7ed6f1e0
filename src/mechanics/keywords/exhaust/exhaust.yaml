title: An exhaust ability is activated only once
players:
  A: {battlefield: [8 Mountain, Prowcatcher Specialist]}
  B: {}
steps:
  - activate: Prowcatcher Specialist
  - resolve: all
  - expect:
      - {card: Prowcatcher Specialist, counters: {+1/+1: 2}}
      - {cannot: {activate: Prowcatcher Specialist}}
