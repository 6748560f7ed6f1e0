title: Enlist taps a creature at home for its power
players: {A: {battlefield: [Benalish Faithbonder, Hill Giant], choices: [Hill Giant]}, B: {}}
steps:
  - attack: Benalish Faithbonder
  - {at: main2, expect: [{player: B, life: 16}, {card: Hill Giant, tapped: true}]}
