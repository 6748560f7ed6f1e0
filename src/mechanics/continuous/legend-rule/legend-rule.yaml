title: Only the permanents that it names are spared by the legend rule
players:
  A: {battlefield: [Mirror Box, "2 Isamaru, Hound of Konda"]}
  B: {battlefield: ["2 Isamaru, Hound of Konda"]}
steps:
  - expect:
      - {card: "Isamaru, Hound of Konda", player: A, count: 2}
      - {card: "Isamaru, Hound of Konda", player: B, count: 1}
