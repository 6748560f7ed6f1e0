title: An airbent card's owner may cast it for two mana
players:
  A: {battlefield: [3 Plains], hand: [Airbending Lesson]}
  B: {battlefield: [Serra Angel, 2 Forest]}
steps:
  - {cast: Airbending Lesson, targets: [Serra Angel]}
  - {at: turn 2, cast: Serra Angel, by: B}
  - resolve: all
  - expect: [{card: Serra Angel, player: B}]
