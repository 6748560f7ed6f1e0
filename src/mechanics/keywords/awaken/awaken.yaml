title: Awaken adds a target land
players:
  A: {battlefield: [7 Island], hand: [Coastal Discovery]}
  B: {}
steps:
  - {cast: Coastal Discovery, using: awaken, targets: [Island]}
  - resolve: all
  - expect:
      - {card: Island, pt: 4/4, count: 1}
