title: Demonstrate gives each of two players a copy
players:
  A: {battlefield: [4 Plains], hand: [Excavation Technique]}
  B: {battlefield: [Memnite]}
steps:
  - {cast: Excavation Technique, targets: [Memnite]}
  - resolve: 1
  - expect:
      - {zone: stack, player: A, count: 2}
      - {zone: stack, player: B, count: 1}
