title: Vazi sees Treasure mana in a spell and in a mana ability, and nothing else
players:
  A: {battlefield: ["Vazi, Keen Negotiator"]}
  B: {battlefield: [2 Treasure, Boros Signet, Prodigal Sorcerer], hand: [2 Shock]}
steps:
  - {activate: Treasure, mana: "{R}"}
  - {cast: Shock, targets: [A]}
  - {activate: Treasure, mana: "{R}"}
  - {activate: Boros Signet}
  - {cast: Shock, targets: [A]}
  - {activate: Prodigal Sorcerer, targets: [A]}
  - resolve: all
  - expect: [{triggered: "Vazi, Keen Negotiator", count: 2}]
