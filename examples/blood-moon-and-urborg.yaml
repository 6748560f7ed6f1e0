title: Blood Moon beats Urborg, whichever came first
note: Urborg's effect depends on Blood Moon's, so it waits, and by then Urborg has lost the ability.
players:
  A:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest]
  B:
    battlefield: [Blood Moon]
steps:
  - expect:
      - {card: "Urborg, Tomb of Yawgmoth", is: Mountain, isNot: Swamp, couldProduce: [R]}
      - {card: Forest, isNot: Swamp, couldProduce: [G]}
