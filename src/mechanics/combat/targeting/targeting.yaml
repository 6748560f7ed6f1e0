title: Ward counters a spell unless its cost is paid
players:
  A: {battlefield: [4 Mountain], hand: [2 Shock], choices: [no, yes]}
  B: {battlefield: [Tomakul Honor Guard]}
steps:
  - {cast: Shock, targets: [Tomakul Honor Guard]}
  - resolve: all
  - expect: [{card: Tomakul Honor Guard}, {cites: "702.21a"}]
  - {cast: Shock, targets: [Tomakul Honor Guard]}
  - resolve: all
  - expect: [{card: Tomakul Honor Guard, zone: graveyard}]
