title: Casualty copies the spell
players:
  A: {battlefield: [2 Mountain, Hill Giant], hand: [Light 'Em Up], choices: [yes, Hill Giant, no]}
  B: {battlefield: [Craw Wurm]}
steps:
  - {cast: Light 'Em Up, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {card: Craw Wurm, zone: graveyard}
