title: Mentor, training and battle cry
players: {A: {battlefield: [Barging Sergeant, Gryff Rider, Signal Pest]}, B: {}}
steps:
  - attack: [Gryff Rider, Barging Sergeant, Signal Pest]
  - resolve: all
  - expect: [{card: Gryff Rider, counters: {+1/+1: 2}}, {card: Barging Sergeant, pt: 5/2}, {card: Signal Pest, pt: 0/1}]
