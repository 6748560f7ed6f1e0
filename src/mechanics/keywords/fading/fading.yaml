title: Fading lasts one upkeep longer than vanishing
players: {A: {battlefield: [{card: Blastoderm, counters: {fade: 1}}, {card: Calciderm, counters: {time: 1}}]}, B: {}}
steps:
  - {at: turn 3, expect: [{card: Blastoderm, count: 1}, {card: Calciderm, count: 0}]}
  - {at: turn 5, expect: [{card: Blastoderm, count: 0}]}
